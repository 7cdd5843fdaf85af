import assert from 'node:assert/strict';

export const CLASSIC = ['321123', '321123'];

const RUSHI_RACE = `swap-b1n e5-e4s a1-a2 c5-b4 d1-e2n f5-f4 e2-e3 a5-a4s c1-d2n d5-c4s e3-d4 e4-e3 b1-b2
  b4-b3s e1-e2n a4-a3 f1-f2 b5-b4s f2-f3n e3-f2 e2-e3 c4-c3 d4-e5 f2-f1 d2-d3 c3-d2 b2-c3n
  b3-b2 e3-e4 f4-e3s e4-d5 b2-c1 d3-c4 d2-d1 c4-b5 b4-b3 c3-c4 e3-e2s f3-f4n b3-b2s f4-f5
  b2-b1 a2-b2n e2-e1 b2-b3 a3-a2s b3-b4n a2-a1`.split(/\s+/);

/** A win if there is one, and otherwise any move, since careless Gygès is soon over. */
function chooseMove({ choices, moves }) {
  const choice =
    choices.find(({ to }) => to.startsWith('goal')) ?? choices[(7 * moves.length) % choices.length];
  return { ...choice, drop: choice.drops && Object.keys(choice.drops)[0] };
}

/** Clicks through the rest of a game of Gygès, and returns it. */
export async function playOut(tab) {
  for (;;) {
    await tab.sees(/to move|wins?!?$|A draw/, '.status h1');
    const game = await tab.game();
    if (game.ending) return game;
    await tab.play(game, chooseMove(game));
    await tab.page.locator('.moves button').nth(game.moves.length).waitFor();
  }
}

export function gameTests(harness) {
  harness.test(
    'two people play a whole game of Gygès, with a bounce, a punch and a reload',
    async (tab) => {
      await tab.visit('play');
      await tab.choose('Two people');
      await tab.press('Start game');
      await tab.drag('a1', 'a2');
      await tab.click('a2');
      await tab.click('a1');
      await tab.press('Confirm set-up');
      await tab.sees('North to set up');
      await tab.press('Confirm set-up');

      await tab.click('c1', 'movable');
      assert.deepEqual(await tab.lit('landing'), ['c2']);
      assert.deepEqual(await tab.lit('target'), ['b1', 'd1']);
      await tab.click('d1');
      await tab.press('Bounce');
      assert.deepEqual(await tab.lit('landing'), ['d2']);
      await tab.click('e1', 'target');
      await tab.press('Bounce');
      await tab.click('e3', 'landing');
      await tab.reaches(3);
      assert.equal(await tab.page.locator('.path.last .ink').count(), 3, 'each series stays drawn');

      await tab.click('c6', 'movable');
      await tab.click('d6', 'target');
      await tab.press('Punch');
      await tab.click('a4', 'drop');
      await tab.reaches(4);
      await tab.page.reload();
      await tab.reaches(4);
      assert.deepEqual(await tab.moves(), [...CLASSIC, 'c1-e3', 'c6xd6-a4']);

      await tab.press('Previous move');
      await tab.press('Previous move');
      const stops = await tab.button('Next move').evaluate((next) => {
        next.click();
        return document.querySelector('[data-at="e3"]').getAnimations()[0].effect.getKeyframes().length;
      });
      assert.equal(stops, 5, 'the ring travels c1, d1, e1, e2, e3');
      await tab.press('Back to the game');

      const { ending } = await playOut(tab);
      assert.equal(ending.reason, 'goal');
      await tab.sees(ending.text);
    },
    { device: { reducedMotion: 'no-preference' } },
  );

  harness.test('a person plays a whole game of Gygès as North, from a suggested set-up', async (tab) => {
    await tab.visit('play');
    await tab.choose(/^1$/);
    await tab.choose('North');
    await tab.press('Start game');
    await Promise.all([tab.page.waitForResponse(/analysis/), tab.press('Suggest')]);
    await tab.page.locator('.status [aria-busy="false"]').waitFor();
    await tab.press('Confirm set-up');
    await tab.reaches(3);
    const game = await playOut(tab);
    assert.deepEqual([game.first.level, game.second.level], [1, 0]);
    await tab.follow('Review');
    await tab.sees(game.moves.at(-1), '.comment');
  });

  harness.test('two people play a whole game of Rushi, with a swap and a reload', async (tab) => {
    await tab.visit('play');
    await tab.choose('Rushi');
    await tab.choose('Two people');
    await tab.press('Start game');
    for (const [ply, move] of RUSHI_RACE.entries()) {
      if (ply === 2) await tab.page.reload();
      await tab.sees(`Move ${ply + 1}`, '.seat.active');
      if (ply === 2) assert.ok(await tab.button('Swap').isDisabled());
      const game = await tab.game();
      await tab.play(
        game,
        game.choices.find((choice) => choice.move === move),
      );
    }
    await tab.sees(/(Blue|Green) wins/, '.status h1');
    await tab.sees('6 of 6 locked');
    assert.deepEqual(await tab.moves(), RUSHI_RACE);
  });

  harness.test('Rushi asks which piece to take up only when several point at the square', async (tab) => {
    await tab.openGame({ position: 'NCXXCN/....../....../....../scxxcs b Cc - 0' });
    await tab.click('b2', 'landing');
    assert.deepEqual(await tab.lit('target'), ['b1', 'c1']);
    await tab.click('c1');
    await tab.reaches(1);
    await tab.drag('hand-second', 'a4');
    await tab.reaches(2);
    assert.deepEqual(await tab.moves(), ['c1-b2', 'a5-a4']);
  });

  harness.test('Rushi prompts for a forced pass, and warns of the back row', async (tab) => {
    await tab.openGame({ position: 'SSSSSS/....../....../cccccc/...... b Aa b 90' });
    await tab.sees('Blue: clear your back row by move 100');
    await tab.sees('Move 91');
    await tab.press('Pass');
    await tab.reaches(1);
  });

  harness.test('hint, undo, stepping and resigning', async (tab) => {
    await tab.openGame({ moves: CLASSIC, second_level: 1 });
    await tab.press('Hint');
    await tab.page.locator('.path.best').first().waitFor({ state: 'attached' });
    await tab.drag('c1', 'c2');
    await tab.reaches(4);
    await tab.page.keyboard.press('ArrowLeft');
    await tab.sees('After move 3');
    await tab.press('Undo');
    await tab.reaches(2);
    await tab.press('Resign');
    await tab.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await tab.sees('North wins', '.status h1');
  });

  harness.test('a threat is shown unless that is switched off', async (tab) => {
    await tab.openGame({ position: '021123/000000/300000/000000/000000/321123 s' });
    await tab.sees('South to move');
    const { threat } = await tab.game();
    await tab.sees(`North threatens to win with ${threat.move}`);
    await tab.page.getByRole('switch').uncheck();
    assert.equal(await tab.page.locator('.warning, .path.threat').count(), 0);
  });

  harness.test('the computer plays itself until it is paused', async (tab) => {
    await tab.openGame({ game: 'rushi', first_level: 1, second_level: 2 });
    await tab.page.locator('.moves button').nth(1).waitFor();
    await tab.press('Pause');
    await tab.sees('Paused');
  });

  harness.test('a move is made by keyboard alone', async (tab) => {
    await tab.openGame({ moves: CLASSIC });
    await tab.square('c1', 'movable').focus();
    for (const key of ['Enter', 'ArrowRight', 'Enter']) await tab.page.keyboard.press(key);
    await tab.button('Bounce').waitFor();
    for (const key of ['Enter', 'ArrowUp', 'Enter']) await tab.page.keyboard.press(key);
    await tab.reaches(3);
    await tab.page.getByLabel('Type a move').fill('C6 C5');
    await tab.page.keyboard.press('Enter');
    await tab.reaches(4);
    assert.deepEqual((await tab.moves()).slice(2), ['c1-d2', 'c6-c5']);
  });

  harness.test(
    'a move is made by touch, and every view fits a phone',
    async (tab) => {
      await tab.openGame({ moves: CLASSIC });
      await tab.square('a1', 'movable').tap();
      await tab.square('a4', 'landing').tap();
      await tab.reaches(3);
      for (const view of ['Play', 'Analysis', 'Puzzles', 'Set-ups', 'Learn']) {
        await tab.follow(view);
        await tab.page.waitForFunction((title) => document.title.startsWith(title), view);
        assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360, view);
      }
    },
    {
      device: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: 'dark' },
    },
  );
}
