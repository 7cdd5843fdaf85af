// Nothing is played that nobody chose, and what decides a game is on view.

import assert from 'node:assert/strict';
import { CLASSIC } from './games.mjs';

export function choiceTests(harness) {
  const focusIsKept = async (tab) =>
    assert.notEqual(await tab.page.evaluate(() => document.activeElement.tagName), 'BODY');

  harness.test('the second half of a double click chooses nothing', async (tab) => {
    const count = async () => (await harness.api('games')).games.length;
    const before = await count();
    await tab.visit('play');
    await tab.choose('Two people');
    await tab.doubleClick(tab.button('Start game'));
    await tab.doubleClick(tab.button('Confirm set-up'));
    await tab.sees('North to set up');
    await tab.press('Confirm set-up');
    await tab.click('c1', 'movable');
    await tab.click('d1', 'target');
    await tab.doubleClick(tab.button('Punch'));
    await tab.sees('Put the punched ring');
    assert.deepEqual((await tab.game()).moves, CLASSIC);
    assert.equal(await count(), before + 1);

    await tab.openGame({ game: 'rushi' });
    await tab.doubleClick(tab.square('f2', 'landing'));
    await tab.sees('Choose which way the arrow faces');
  });

  harness.test('a click beside the marks does not leave Swap', async (tab) => {
    await tab.openGame({ position: 'NCXXCN/....../....../....../scxxcs b Cc - 0' });
    await tab.press('Swap');
    await tab.click('a2');
    await tab.click('a1', 'target');
    await tab.reaches(1);
    assert.deepEqual(await tab.moves(), ['swap-a1']);
  });

  harness.test('with null moves a ring can be put back, and a pass is asked for', async (tab) => {
    const { choices } = await tab.openGame({
      position: '200000/020000/000000/100001/000022/331133 s',
      allow_null_moves: true,
    });
    const { from, move } = choices.find((choice) => choice.from === choice.to && choice.move);
    await tab.click(from, 'movable');
    await tab.click(from);
    await tab.sees('Pick one of the lit rings');
    await tab.click(from, 'movable');
    await tab.press('Pass with this ring');
    await tab.reaches(1);
    assert.deepEqual(await tab.moves(), [move]);
  });

  harness.test('typing or resigning at an earlier move first shows the game as it stands', async (tab) => {
    await tab.openGame({ moves: [...CLASSIC, 'c1-c2'] });
    await tab.press('Previous move');
    await tab.type('c6-c5');
    await tab.sees('You were looking at an earlier move');
    assert.equal((await tab.game()).plies, 3);
    await tab.press('Previous move');
    await tab.press('Resign');
    await tab.sees('North to move', '.status');
    await tab.sees('Resign this game for North?');
    await tab.agree('Resign');
    await tab.sees('South wins');
    assert.ok(await tab.page.locator('.seat.top button').isDisabled());
  });

  harness.test('a hint leaves a half-made move alone', async (tab) => {
    await tab.openGame({ game: 'rushi' });
    await tab.click('f2', 'landing');
    await tab.press('Hint');
    await tab.sees('Hint: try');
    await tab.press('Blue arrow facing west');
    await tab.reaches(1);
  });

  harness.test('Rushi goes on from a pass by Enter, and numbers moves by its count', async (tab) => {
    await tab.openGame({ position: 'SSSSSS/....../....../cccccc/...... b Aa b 90' });
    await tab.sees('Move 91 · Blue may not swap', '.status');
    await tab.page.keyboard.press('Enter');
    await tab.sees('91 pass', '.moves');
  });

  harness.test('Rushi asks before a move that loses at once', async (tab) => {
    await tab.openGame({ position: '....../CXXCCX/....../cxxccx/...... b Cc - 104' });
    await tab.click('a1', 'landing');
    await tab.click('a2', 'target');
    await tab.sees('a2-a1 loses at once');
    await tab.press('Play it');
    await tab.sees('Green wins');
  });

  harness.test('the computer announces a proved win from level 8', async (tab) => {
    const { position } = (await harness.api('puzzles/gyges')).puzzles[0];
    await tab.openGame({ position, [position.endsWith('s') ? 'first_level' : 'second_level']: 8 });
    await tab.sees(/wins in 2: the computer has proved it/);
  });

  harness.test('a puzzle counts only if it was not shown, and other tabs’ marks stay', async (tab) => {
    const { puzzles } = await harness.api('puzzles/rushi');
    const solved = () => tab.page.evaluate(() => JSON.parse(localStorage['ringside-preferences-1']).solved);
    const { position, move } = puzzles[0];
    await tab.visit('puzzles?game=rushi&number=1');
    await tab.page.evaluate(
      (other) => (localStorage['ringside-preferences-1'] = JSON.stringify({ solved: [other] })),
      puzzles[1].position,
    );
    const { defence } = await harness.result('attempt', { position, move, plies: 3 });
    const last = await harness.result('solution', { position, moves: [move, defence], plies: 1 });
    const solve = async () => {
      const scene = await harness.api('scene', { position });
      await tab.play(
        scene,
        scene.choices.find((choice) => choice.move === move),
      );
      await tab.sees('Win in 1 move');
      await tab.play(await harness.api('scene', { position, moves: [move, defence] }), last);
    };
    await tab.press('Solution');
    await tab.sees(`Play ${move}`);
    await solve();
    await tab.sees('not marked as solved');
    assert.deepEqual(await solved(), [puzzles[1].position]);
    await tab.visit('puzzles?number=1&game=rushi');
    await solve();
    await tab.sees('Solved!');
    assert.deepEqual(await solved(), [puzzles[1].position, position]);
  });

  harness.test('the keyboard’s focus is never dropped', async (tab) => {
    await tab.visit('play');
    await tab.choose('Two people');
    await tab.button('Start game').press('Enter');
    for (const title of ['South to set up', 'North to set up']) {
      await tab.sees(title);
      await focusIsKept(tab);
      await tab.button('Confirm set-up').press('Enter');
    }
    await tab.sees('South to move');
    await focusIsKept(tab);
    await tab.square('c1').press('f');
    await focusIsKept(tab);
    await tab.page.locator('.seat.bottom button').press('Enter');
    await tab.choose(/^1$/);
    await tab.button('Apply').press('Enter');
    await tab.sees('level 1', '.seat');
    await focusIsKept(tab);
  });
}
