import assert from 'node:assert/strict';

export function analysisTests(harness) {
  harness.test('analysis draws the best lines, and follows a variation', async (tab) => {
    await tab.visit('analysis?game=rushi&moves=b1-b2n,b5-b4s');
    await tab.page.locator('.lines li').nth(2).waitFor();
    await tab.page.locator('.path.best').first().waitFor({ state: 'attached' });
    await tab.page.getByRole('switch').uncheck();
    await tab.press('First position');
    await tab.click('f2', 'landing');
    await tab.press('Blue arrow facing west');
    await tab.standsAfter('f1-f2w');
    await tab.press('Main line');
    await tab.standsAfter('b1-b2n');
  });

  harness.test('a position from the editor is proved to be won', async (tab) => {
    await tab.visit('editor?game=gyges');
    await tab.drag('a1', 'a3');
    await tab.choose('North');
    assert.equal(
      await tab.page.getByLabel('Position').inputValue(),
      '021123/000000/300000/000000/000000/321123 n',
    );
    await tab.press('Analyse');
    await tab.sees(/North wins in 1.*Proved/, '.verdict');
    assert.equal(await tab.page.getByRole('meter').getAttribute('aria-valuenow'), '0');
    await tab.press('Solve');
    await tab.reaches(1);
    await tab.sees('Win in 1', '.lines');
  });

  harness.test('the Rushi editor changes kinds and locks pieces', async (tab) => {
    await tab.visit('editor?game=rushi');
    await tab.drag('a5', 'a3');
    await tab.drag('a1', 'a5');
    await tab.click('hand-first');
    await tab.press('Blue X');
    assert.equal(
      await tab.page.getByLabel('Position').inputValue(),
      '.CXXCN/....../s...../....../Lcxxcs b Xa - 0',
    );
  });

  for (const game of ['gyges', 'rushi']) {
    harness.test(`a puzzle of ${game} is solved by clicking`, async (tab) => {
      const [{ position, plies }] = (await harness.api(`puzzles/${game}`)).puzzles;
      await tab.visit(`puzzles?game=${game}`);
      for (let moves = [], left = plies; ;) {
        const move = await harness.result('solution', { position, moves, plies: left });
        const attempt = await harness.result('attempt', { position, moves, plies: left, move: move.move });
        await tab.sees(`Win in ${Math.ceil(left / 2)} move`, '.status h1');
        await tab.play(await harness.api('scene', { position, moves }), move);
        if (attempt.outcome === 'solved') break;
        [moves, left] = [[...moves, move.move, attempt.defence], attempt.plies_left];
      }
      await tab.sees('Solved!');
      await tab.page.getByLabel('Puzzle 1, solved').waitFor();
    });
  }

  harness.test('a wrong move in a puzzle is refuted, and the solution can be shown', async (tab) => {
    const [{ position, move }] = (await harness.api('puzzles/gyges')).puzzles;
    const scene = await harness.api('scene', { position });
    const after = async (text) =>
      (await harness.api('scene', { position, moves: [text] })).frames[1].position;
    const [one, another] = scene.choices.filter((choice) => choice.move);
    await tab.visit('puzzles?game=gyges&number=1');
    await tab.play(scene, (await after(one.move)) === (await after(move)) ? another : one);
    await tab.sees('Not that one');
    await tab.press('Try again');
    await tab.press('Solution');
    await tab.page.locator('.path.best').first().waitFor({ state: 'attached' });
  });

  harness.test('the explorer leads from a set-up to its replies, and on to analysis', async (tab) => {
    await tab.visit('setups');
    await tab.follow('Home row');
    await tab.sees('of 90');
    await tab.page.locator('.setup').first().click();
    await tab.sees('North’s 90 replies');
    await tab.page.locator('.setup').first().click();
    await tab.sees('North replies');
    await tab.follow('Analyse');
    await tab.reaches(2);
  });

  harness.test('each game has an illustrated guide', async (tab) => {
    for (const [game, lesson] of [
      ['gyges', 'Bounce'],
      ['rushi', 'Swap'],
    ]) {
      await tab.visit(`learn?game=${game}`);
      await tab.page.getByRole('img', { name: lesson }).waitFor();
    }
  });
}
