import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CLASSIC } from './games.mjs';

/** North could win with the third move, and does not. */
export const PASTED =
  '[South "Ann"]\n[North "Bo"]\n[Position "021123/000000/300000/000000/000000/321123 n"]\nf6-f3 0-1';

/** A line of Rushi, which no game can end so soon. */
async function longLine(harness, plies) {
  const moves = [];
  for (let position; moves.length < plies;) {
    const scene = await harness.api('scene', { game: 'rushi', position });
    const { move } = scene.choices[(7 * moves.length) % scene.choices.length];
    position = (await harness.api('scene', { game: 'rushi', position, moves: [move] })).frames[1].position;
    moves.push(move);
  }
  return moves;
}

export function studyTests(harness) {
  harness.test(
    'variations are kept, commented, promoted and deleted, through a reload and a restart',
    async (tab) => {
      await tab.analyse('game=rushi&moves=b1-b2n,b5-b4s');
      for (const move of ['e5-e4s', 'f5-f4w']) {
        await tab.page.locator('.moves button').first().click();
        await tab.standsAfter('b1-b2n');
        await tab.type(move);
        await tab.standsAfter(move);
      }
      await tab.page.getByLabel('Comment').fill('<i>the</i> flank');
      await tab.press('Promote');
      await tab.study();
      await harness.stopServer();
      await harness.startServer();
      await tab.reload();
      assert.deepEqual(await tab.moves(), ['b1-b2n', 'f5-f4w', 'b5-b4s', 'e5-e4s']);
      await tab.sees('<i>the</i> flank', '.remark');
      await tab.page.keyboard.press('ArrowDown');
      await tab.standsAfter('b5-b4s');
      await tab.press('Delete');
      await tab.agree('Delete');
      await tab.standsAfter('b1-b2n');
      await tab.follow('Learn');
      await tab.sees('How to play', 'h1');
      await tab.follow('Analysis');
      await tab.standsAfter('b1-b2n');
      assert.deepEqual(await tab.moves(), ['b1-b2n', 'f5-f4w', 'e5-e4s']);
    },
  );

  harness.test(
    'a pasted game keeps its names, result and review when a fault is tried again',
    async (tab) => {
      await tab.load(PASTED);
      await tab.page.getByRole('switch').uncheck();
      await tab.press('Review');
      await tab.sees('misses a forced win', '.comment');
      const { better } = (await tab.study()).nodes[1].review;
      await tab.press('Try it again');
      await tab.sees('Find a better move than f6-f3', '.status');
      await tab.type(better);
      await tab.sees('is the best move', '.comment');
      await tab.study();
      await tab.visit('play');
      await tab.page
        .locator('.studies a')
        .filter({ hasText: /Ann – Bo.*0-1/ })
        .first()
        .click();
      await tab.sees('misses a forced win', '.comment');
      assert.deepEqual(await tab.moves(), ['f6-f3', better]);
    },
  );

  harness.test('a review that is cut short judges the last moves, and gives its reasons', async (tab) => {
    const fault = {
      judgement: 'blunder',
      score: { value: 0.1 },
      best_score: { value: 0.5 },
      better: { move: 'e5-e4s' },
    };
    const reasons = [{ kind: 'test', text: 'It gives up the flank.', line: ['b5-b4s', 'e1-e2'] }];
    const result = { moves: [{ ...fault, reasons }], complete: false };
    await tab.page.route('**/api/review', (route) =>
      route.fulfill({ json: { job: '0', state: 'done', result } }),
    );
    await tab.analyse('game=rushi&moves=b1-b2n,b5-b4s');
    await tab.press('Review');
    await tab.sees('ran out of time after the last 1 move');
    await tab.sees(/b5-b4s is a blunder.*gives up the flank/, '.comment');
    await tab.press('Show');
    await tab.press('Play it out');
    await tab.standsAfter('e1-e2');
  });

  harness.test(
    'two tabs change one study, and neither loses anything',
    async (tab) => {
      await tab.analyse('game=rushi');
      await tab.type('b1-b2n');
      await tab.standsAfter('b1-b2n');
      const study = await tab.study();
      const nodes = [{}, { ...study.nodes[1], comment: 'theirs' }, { parent: 0, move: 'e1-e2n' }];
      await harness.api(`studies/${study.id}`, { ...study, nodes });
      await tab.page.getByLabel('Comment').fill('mine');
      await tab.reaches(2);
      const merged = (await tab.study()).nodes;
      assert.deepEqual(merged, [{}, { ...nodes[1], comment: 'theirs\nmine' }, nodes[2]]);
    },
    { expected: /409/ },
  );

  harness.test('every saved form loads back with all that it holds', async (tab) => {
    const record = { format: 1, setup_rows: 2, allow_null_moves: true, first: 'Ann "A"', second: 'Bo' };
    const ending = { result: '1-0', reason: 'resignation' };
    const start = '021123/000000/300000/000000/000000/321123 n';
    await tab.analyse('game=gyges');
    for (const line of [{ moves: [...CLASSIC, 'c1-c2'] }, { start, moves: ['f6-f3'] }]) {
      await tab.load(JSON.stringify({ ...record, ...ending, ...line }));
      const { id, updated, revision, ...whole } = await tab.study();
      assert.ok(id && updated && revision);
      await tab.press('Save');
      const field = (name) => tab.page.getByRole('dialog').getByLabel(name).first().inputValue();
      const [link, position, moves] = [await field('Link'), await field(/^Position/), await field(/^Moves/)];
      const file = readFileSync(await tab.download('Save as a file'), 'utf8');
      for (const text of [moves, file]) {
        await tab.load(text);
        const loaded = await tab.study();
        assert.deepEqual(loaded, { ...loaded, ...whole });
      }
      await tab.load(link, 'Open as a game');
      const game = await tab.game();
      assert.deepEqual(
        [game.moves, game.position, game.allow_null_moves],
        [line.moves, whole.position, true],
      );
      const read = await harness.api('read', { text: position });
      assert.deepEqual([read.position, read.allow_null_moves], [game.frames.at(-1).position, true]);
    }
  });

  harness.test(
    'a proof answers every defence, its distance only falls, and it can be verified',
    async (tab) => {
      const { position } = (await harness.api('puzzles/rushi')).puzzles.findLast(({ plies }) => plies === 7);
      const distance = async () => Number((await tab.page.locator('.verdict').textContent()).match(/\d+/)[0]);
      await tab.analyse(`game=rushi&position=${encodeURIComponent(position)}`);
      await tab.press('Solve');
      await tab.sees(/wins within/, '.verdict');
      const whole = await distance();
      assert.equal((await tab.moves()).length, whole);
      execFileSync(harness.program, ['verify', await tab.download('Proof')]);
      const [first] = await tab.moves();
      const { choices } = await harness.api('scene', { position, moves: [first] });
      for (const [index, { move }] of choices
        .filter(({ loses }) => !loses)
        .slice(0, 3)
        .entries()) {
        if (index === 1) await tab.study().then(() => tab.reload()); // which forgets the strategy
        await tab.page.locator('.moves button').first().click();
        await tab.standsAfter(first);
        await tab.sees('Try any defence');
        assert.equal(await distance(), whole - 1);
        await tab.type(move);
        await tab.page.waitForFunction(() => location.hash.includes('ply=3'));
        await tab.sees(/wins|Game over/, '.verdict');
        if (!(await tab.button('Solve').isDisabled())) assert.ok((await distance()) <= whole - 3);
      }
    },
  );

  harness.test('a step in a study of 2,000 moves redraws no move and fetches one frame', async (tab) => {
    const line = await longLine(harness, 40);
    const nodes = [{}];
    const grow = async (moves, parent) => {
      const { choices } = await harness.api('scene', { game: 'rushi', moves, last_frame: true });
      for (const { move } of choices) {
        const index = nodes.push({ parent, move }) - 1;
        if (move === line[moves.length] && moves.every((own, ply) => own === line[ply]))
          await grow([...moves, move], index);
        else if (moves.length < 3 && nodes.length < 2000) await grow([...moves, move], index);
      }
    };
    await grow([], 0);
    assert.ok(nodes.length > 2000, `${nodes.length} nodes`);
    await harness.api('studies/0000000000002000', { revision: 0, game: 'rushi', nodes });
    await tab.analyse(`study=0000000000002000&moves=${line}&ply=${line.length}`);
    const cell = await tab.page.locator('.moves button').first().elementHandle();
    const [response] = await Promise.all([
      tab.page.waitForResponse(/scene/),
      tab.page.keyboard.press('ArrowLeft'),
    ]);
    await tab.standsAfter(line.at(-2));
    assert.equal((await harness.api('scene', response.request().postDataJSON())).frames.length, 1);
    assert.ok(await cell.evaluate((element) => element.isConnected));
  });

  harness.test(
    'a position being edited, a set-up and a chosen reply outlast a reload',
    async (tab) => {
      await tab.visit('editor?game=gyges');
      await tab.drag('a1', 'a3');
      await tab.page.getByLabel('Position').fill('half typed');
      await tab.reload();
      assert.equal(await tab.page.getByLabel('Position').inputValue(), 'half typed');
      assert.equal(await tab.square('a3').getAttribute('data-piece'), '3');

      await tab.openGame({ second_level: 1 });
      await tab.drag('a1', 'a2');
      await tab.reload();
      await tab.page.locator('.seat.top button').click();
      await tab.choose(/^2$/);
      await tab.press('Apply');
      await tab.sees('level 2', '.seat');
      assert.equal(await tab.square('a2').getAttribute('data-piece'), '3');

      await tab.visit('setups?setup_rows=1&setup=321123&reply=112233');
      await tab.sees('North replies 112233');
    },
    { expected: /400/ },
  );

  harness.test('Edit after a goal says which position it opens', async (tab) => {
    const position = '021123/000000/300000/000000/000000/321123 n';
    const { move } = (await harness.api('scene', { position })).choices.find(({ to }) =>
      to.startsWith('goal'),
    );
    await tab.analyse(`position=${encodeURIComponent(position)}&moves=${move}`);
    await tab.follow('Edit');
    await tab.sees('the position before the winning move');
    assert.equal(await tab.page.getByLabel('Position').inputValue(), position);
  });
}
