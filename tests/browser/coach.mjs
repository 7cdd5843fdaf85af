// From the sites' games to reasons and puzzles.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLASSIC } from './games.mjs';
import { PASTED } from './studies.mjs';

const abstractPlay = (game, name, move) => ({
  header: {
    game: { name: game },
    site: { name: 'Abstract Play' },
    players: [
      { name, result: 1 },
      { name: 'Bo', result: 0 },
    ],
  },
  moves: [
    ['3a2,2b2,1c2,1d2,2e2,3f2', '3a7,2b7,1c7,1d7,2e7,3f7'],
    [move, 'resign'],
  ],
});

const sgfSetup = (player, rack, row) =>
  [4, 2, 0, 1, 3, 5]
    .map((slot, file) => `; ${player}[0 OnBoard ${rack} ${slot} ${'ABCDEF'[file]} ${row}]`)
    .join('\n');

/** The same game from each site. */
const EXPORTS = {
  Ann: JSON.stringify([abstractPlay('Hex', 'Al', 'a1'), abstractPlay('Gyges', 'Ann', 'c2-c3')], null, 1),
  Cy: `(;GM[Gyges]VV[2]SU[Gyges-advanced 7]P0[id "Di"]P1[id "Cy"]; P1[0 Start P1]
    ${sgfSetup('P1', 'S', 1)}; P1[0 Done ]${sgfSetup('P0', 'F', 6)}; P0[0 Done ]; P1[0 Move C 1 C 2]; P1[0 Done ])`,
  P1: 'Moves\n1.\nP1\nset 321123\n5m\n2.\nP2\nset 321123\n5m\n3.\nP1\nc1 → c2\n12s\n',
};

/** South has one move that holds, and plays another. */
const UNDEFENDED = { position: '000033/100102/000230/000000/013210/000200 s', move: 'e1-c2' };

export function coachTests(harness) {
  harness.test('the export of each site is loaded, and imported with all its games', async (tab) => {
    for (const [name, text] of Object.entries(EXPORTS)) {
      await tab.load(text, 'Open as a game');
      await tab.sees(name, '.seat');
      assert.deepEqual(await tab.moves(), [...CLASSIC, 'c1-c2']);
    }
    await tab.visit('play');
    await tab.press('Import');
    const games = [
      ['Gyges', 'Eve', 'c2-c3'],
      ['Hex', 'Al', 'a1'],
      ['Gyges', 'Fay', 'a2-a7'],
      ['Gyges', 'Gil', 'd2-d3'],
    ];
    await tab.upload(
      'A game file',
      JSON.stringify(
        games.map((game) => abstractPlay(...game)),
        null,
        1,
      ) + ' '.repeat(400_000),
    );
    await tab.sees('2 added, 0 here already, 1 refused');
    await tab.sees('game 3 of 4', '.problem');
    await tab.page.keyboard.press('Escape');
    await tab.sees('Gil – Bo', '.games');
  });

  harness.test('a reason is drawn, played out and tried again', async (tab) => {
    await tab.analyse('position=000003/103102/000230/000000/013210/000200+n&moves=d6-a5');
    await tab.press('Review');
    await tab.sees('misses a forced win', '.comment');
    const { reasons, better } = (await tab.study()).nodes[1].review;
    const [missed, allowed] = reasons;
    const show = async ({ text }) => {
      await tab.page.locator('.reason').filter({ hasText: text }).getByRole('button').click();
      await tab.sees(text, '.status');
    };
    await show(missed);
    await tab.standsAfter('the start');
    await tab.page.locator('.path.best').first().waitFor({ state: 'attached' });
    await show(allowed);
    await tab.standsAfter('d6-a5');
    await tab.page.locator('.path.threat').first().waitFor({ state: 'attached' });
    await tab.press('Play it out');
    await tab.standsAfter(allowed.line.at(-1));
    assert.deepEqual(await tab.moves(), allowed.line);
    await tab.press('Try it again');
    await tab.sees('Find a better move', '.status');
    assert.equal(await tab.page.locator('.path.best').count(), 0);
    await tab.type(better);
    await tab.sees('is the best move', '.comment');
  });

  harness.test(
    'the puzzles that a review writes are loaded, solved and kept',
    async (tab) => {
      const [games, path] = ['games.jsonl', 'puzzles.jsonl'].map((name) => join(harness.folder, name));
      const { position: start, moves } = await harness.api('read', { text: PASTED });
      const lines = [
        { start, moves },
        { start: UNDEFENDED.position, moves: [UNDEFENDED.move], id: 1 },
      ];
      writeFileSync(games, lines.map((line) => `${JSON.stringify({ format: 1, ...line })}\n`).join(''));
      execFileSync(harness.program, ['review', games, '--all', '--nodes', '2000', '--puzzles', path], {
        stdio: 'ignore',
      });
      const text = readFileSync(path, 'utf8');
      const { puzzles } = JSON.parse(text);
      const play = async ({ position }, move) => {
        const { frames } = await harness.api('scene', { position, moves: [move] });
        await tab.play(await harness.api('scene', { position }), frames[1].last);
      };

      await tab.visit('puzzles?game=rushi');
      await tab.press('Load puzzles');
      await tab.upload('A puzzle file', `${text}{"format":1}`);
      await tab.sees(/line 2.*puzzles/, '.trouble');
      await tab.upload('A puzzle file', `\ufeff${text}\r\n`);
      await tab.sees('Win in 1 move');
      await play(puzzles[0], puzzles[0].move);
      await tab.follow('Next puzzle');
      await tab.sees('Find the only defence');
      await tab.reload();
      await play(puzzles[1], UNDEFENDED.move);
      await tab.sees('the game is lost');
      await tab.press('Try again');
      await tab.press('Hint');
      await tab.sees(`Look at the piece on ${puzzles[1].move.slice(0, 2)}`);
      await play(puzzles[1], puzzles[1].move);
      await tab.sees('Solved!');
      assert.equal(await tab.page.locator('.numbers .solved').count(), 2);
    },
    { expected: /400/ },
  );
}
