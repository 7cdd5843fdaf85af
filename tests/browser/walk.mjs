// A seeded walk of clicks, double clicks, reloads and failed requests.

import assert from 'node:assert/strict';
import { CLASSIC } from './games.mjs';
import { until } from './harness.mjs';

const SEED = Number(process.env.RINGSIDE_WALK_SEED ?? 1);
const STEPS = Number(process.env.RINGSIDE_WALK_STEPS ?? 60);

/** All that neither destroys on purpose nor searches for long. */
const TARGETS = [
  '.square[data-mark]:not([data-mark=""], [data-mark="left"])',
  '.menu button:enabled',
  '.moves button',
  '.steps button',
  '.status button:enabled',
  '.trouble button',
  '.study button[title^="Move this"]:enabled',
];

/** The generator of Park and Miller. */
function seeded(seed) {
  let state = seed + 12345;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

/** Every line of a study, to each of its nodes. */
function linesOf({ nodes }) {
  const lines = [];
  for (const { parent, move } of nodes) lines.push(move ? [...lines[parent], move] : []);
  return lines.map(String);
}

async function clickSomething(tab, random) {
  const selector = random(4) > 0 ? TARGETS.slice(0, 2).join() : TARGETS.join();
  const point = await tab.page.evaluate(
    ([few, all, number]) => {
      const found = document.querySelectorAll(document.querySelector(few) ? few : all);
      const box = found[number % found.length]?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [selector, TARGETS.join(), random(1000)],
  );
  if (point) await tab.page.mouse.click(...point, { clickCount: random(4) === 0 ? 2 : 1 });
}

/** Goes on until `look`, called after each step, has counted some moves. Requests fail before they reach the server, or after. */
async function walk(tab, random, look) {
  let faults = 0;
  await tab.page.route('**/api/**', async (route) => {
    if (faults === 0) return route.fallback();
    if (faults-- % 2) await route.fetch().catch(() => {});
    return route.abort().catch(() => {});
  });
  for (let step = 0, moves = 0; step < STEPS || moves < 5; ++step) {
    assert.ok(step < 20 * STEPS, 'the walk makes no moves');
    const kind = random(20);
    if (kind === 0) await tab.reload();
    else if (kind < 3) faults = 1 + random(2);
    else await clickSomething(tab, random);
    await tab.page.locator('.board[aria-busy="true"]').waitFor({ state: 'detached' });
    if (await tab.page.locator('.failure').count()) {
      faults = 0;
      await tab.press('Retry');
      await tab.page.locator('.table').waitFor();
    }
    moves = await look();
  }
  faults = 0;
  await until(async () => {
    await tab.page.evaluate(() => document.querySelector('.trouble button')?.click());
    return !/Saving|Not saved|Waiting|Retry/.test(await tab.page.locator('main').innerText());
  });
}

export function walkTests(harness) {
  const failed = { expected: /Failed to load resource/ };

  for (const query of ['game=rushi', `game=gyges&moves=${CLASSIC}`]) {
    harness.test(
      `a random walk loses no line of a study: ${query}`,
      async (tab) => {
        const seen = new Set();
        await tab.analyse(query);
        await walk(tab, seeded(SEED), async () => {
          const moves = await tab.field('moves');
          if (moves) seen.add(moves);
          return seen.size;
        });
        await tab.reload();
        const lines = linesOf(await tab.study());
        assert.deepEqual(
          [...seen].filter((line) => !lines.includes(line)),
          [],
        );
        await tab.reaches(lines.length - 1);
      },
      failed,
    );
  }

  harness.test(
    'a random walk loses no move of a game',
    async (tab) => {
      let longest = [];
      await tab.openGame({ game: 'rushi' });
      await walk(tab, seeded(SEED + 1), async () => {
        const moves = await tab.moves();
        assert.deepEqual(moves.slice(0, longest.length), longest);
        longest = moves;
        return moves.length;
      });
      const { moves } = await tab.game();
      assert.deepEqual(moves.slice(0, longest.length), longest);
      await tab.reaches(moves.length);
    },
    failed,
  );
}
