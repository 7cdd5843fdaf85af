// Every request ends in a result, or in an error with Retry.

import assert from 'node:assert/strict';
import { CLASSIC } from './games.mjs';
import { PASTED } from './studies.mjs';

const FAILED = { expected: /Failed to load resource/ };

export function failureTests(harness) {
  /** After `act`, the failure is told and nothing looks busy; Retry then leads to `outcome`. */
  async function recovers(tab, paths, act, outcome, status) {
    await tab.fail(paths, status);
    await act();
    await tab.button('Retry').waitFor();
    assert.doesNotMatch(await tab.page.locator('main').innerText(), /(?<!Saving)…|Checking|thinking/);
    assert.equal(await tab.page.locator('progress, [aria-busy="true"]').count(), 0);
    await tab.mend();
    await tab.press('Retry');
    await tab.sees(outcome);
  }

  harness.test(
    'a failed request in Analysis can be tried again',
    async (tab) => {
      await recovers(tab, 'analysis', () => tab.load(PASTED).then(() => tab.study()), 'Depth');
      await tab.page.getByRole('switch').uncheck();
      await recovers(tab, 'review', () => tab.press('Review'), 'misses a forced win');
      await recovers(tab, 'scene', () => tab.press('Previous move'), 'North to move');
      await recovers(tab, 'solve', () => tab.press('Solve'), 'North wins in 1', 500);
    },
    FAILED,
  );

  harness.test(
    'a failed view, game, puzzle or report can be tried again',
    async (tab) => {
      await recovers(tab, 'games', () => tab.visit('play'), 'New game');
      await tab.choose('Two people');
      await recovers(tab, 'games', () => tab.press('Start game'), 'South to set up');
      await recovers(tab, 'games/.*/move', () => tab.press('Confirm set-up'), 'North to set up', 500);
      const reply = () => tab.openGame({ game: 'rushi', first_level: 1 });
      await recovers(tab, 'games/.*/reply', reply, 'Your turn', 500);
      await recovers(
        tab,
        'setups/report',
        () => tab.visit('setups?setup_rows=1&setup=321123'),
        'North’s 90 replies',
      );
      const [{ position, move }] = (await harness.api('puzzles/rushi')).puzzles;
      const scene = await harness.api('scene', { position });
      await tab.visit('puzzles?game=rushi&number=1');
      await recovers(
        tab,
        'attempt',
        () =>
          tab.play(
            scene,
            scene.choices.find((choice) => choice.move === move),
          ),
        'Right!',
      );
    },
    FAILED,
  );

  harness.test(
    'what the server could not take is sent after a reload',
    async (tab) => {
      await tab.openGame({ moves: CLASSIC });
      await tab.fail('games/.*/move');
      await tab.type('c1-c2');
      await tab.sees('c1-c2 is not saved yet');
      await tab.reload();
      await tab.mend();
      await tab.reaches(3);

      await tab.analyse('game=rushi');
      await tab.page.route('**/api/studies/*', (route) =>
        route.request().method() === 'POST' ? route.abort() : route.fallback(),
      );
      await tab.type('b1-b2n');
      await tab.sees('Not saved', '.saved');
      await tab.reload();
      await tab.standsAfter('b1-b2n');
      await tab.button('Retry').waitFor();
      await tab.mend();
      await tab.press('Retry');
      assert.equal((await tab.study()).nodes[1].move, 'b1-b2n');
    },
    FAILED,
  );

  harness.test('Solve says so when it makes way for another search', async (tab) => {
    await tab.analyse('game=rushi');
    const { id } = await harness.api('games', { game: 'rushi', moves: ['b1-b2n'], second_level: 10 });
    await tab.press('Solve');
    await tab.sees('Solving… ·');
    const start = () => harness.api(`games/${id}/reply`, { revision: 0 });
    const jobs = [await start(), await start()];
    await tab.sees('another search was waiting', '.trouble');
    for (const { job } of jobs) await harness.api(`jobs/${job}`, undefined, 'DELETE');
  });
}
