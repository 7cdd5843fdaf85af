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
      await tab.analyse('game=gyges');
      while (moves.length < 3) {
        const [{ move }] = command('explore', '--moves', moves.join(' '), '--top', '1').moves;
        await tab.sees(
          new RegExp(`The book.*Scored for ${moves.length % 2 ? 'North' : 'South'}\\s*${move}`),
          '.explorer',
        );
        await firstRow(tab).click();
        await tab.standsAfter(move);
        moves.push(move);
      }
      await tab.analyse(`game=gyges&moves=${moves[0]},112233`);
      await tab.press('Review');
      await tab.sees(/North left the book at move 2 with 112233.*The book plays/, '.review');
      await tab.study();
      await tab.reload();
      await tab.press('Go there');
      await tab.standsAfter(moves[0]);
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
