import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

export function explorerTests(harness) {
  const command = (...words) =>
    JSON.parse(execFileSync(harness.program, [...words, '--threads', '1', '--json'], { stdio: 'pipe' }));
  const firstRow = (tab) => tab.page.locator('.explorer .setup').first();

  harness.test(
    'the explorer follows the book as the program does, and a review says where it was left',
    async (tab) => {
      const moves = [];
      await tab.analyse('game=gyges&setup_rows=1');
      while (moves.length < 3) {
        const [{ move }] = command(
          'explore',
          '--setup-rows',
          '1',
          '--moves',
          moves.join(' '),
          '--top',
          '1',
        ).moves;
        await tab.sees(
          new RegExp(`The book.*Scored for ${moves.length % 2 ? 'North' : 'South'}\\s*${move}`),
          '.explorer',
        );
        await firstRow(tab).click();
        await tab.standsAfter(move);
        moves.push(move);
      }
      const line = moves.slice(0, 2);
      const { choices } = await harness.api('scene', { setup_rows: 1, moves: line });
      const isOutside = async (move) => {
        const { book } = await harness.result('review', {
          setup_rows: 1,
          moves: [...line, move],
          seconds: 0.001,
        });
        return book.number === 3;
      };
      const punches = choices.flatMap(({ drops = {} }) => Object.values(drops));
      while (!(await isOutside(punches[0]))) punches.shift();
      const [odd] = punches;
      await tab.analyse(`game=gyges&setup_rows=1&moves=${line},${odd}`);
      await tab.press('Review');
      await tab.sees(`South left the book at move 3 with ${odd}. The book plays ${moves[2]}.`, '.review');
      await tab.study();
      await tab.reload();
      await tab.press('Go there');
      await tab.standsAfter(moves[1]);
    },
  );

  harness.test('the explorer gives the census’s refutation, and searches outside the book', async (tab) => {
    await tab.analyse('game=gyges&moves=000000/321123');
    await tab.sees(/Proved\s*Win in/, '.explorer .setup');
    await tab.analyse('game=rushi');
    await tab.press('Rank the moves');
    const move = await firstRow(tab).locator('strong').textContent();
    await firstRow(tab).click();
    await tab.reaches(1);
    assert.deepEqual(await tab.moves(), [move]);
  });
}
