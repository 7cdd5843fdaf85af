// What only the static site does.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLASSIC, playOut } from '../games.mjs';
import { until } from '../harness.mjs';
import { Tab } from '../tab.mjs';
import { askPage } from './harness.mjs';
import { Host } from './host.mjs';

const MIB = 1 << 20;

const ISOLATING = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const node = (script, ...args) => execFileSync(process.execPath, [source(script), ...args]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function siteTests(harness) {
  const site = join(harness.build, 'page');

  /** A first visit to the site as it is published. */
  function visitorTest(name, body) {
    const run = async (tab) => {
      const host = new Host(site);
      const asked = [];
      await host.start();
      tab.base = host.url;
      tab.page.context().on('request', (request) => asked.push(request.url()));
      try {
        await body(tab, host);
      } finally {
        await host.stop();
      }
      assert.deepEqual(
        asked.filter((url) => !url.startsWith(host.url) && !url.startsWith('blob:')),
        [],
      );
    };
    harness.test(name, run, { device: { serviceWorkers: 'allow' }, expected: /ERR_(CONNECTION|FAILED)/ });
  }

  /** Waits until the page is kept for use offline, and the addresses of the large files that are kept suffice. */
  async function keeps(tab, suffice) {
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    const kept = () =>
      tab.page.evaluate(async () => {
        const name = (await caches.keys()).find((key) => key.endsWith(' files'));
        return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
      });
    await until(async () => suffice(await kept()));
  }

  const isKeptWhole = (tab) => keeps(tab, (urls) => urls.length === readdirSync(join(site, 'files')).length);

  harness.test('the searches have their pinned signatures', () => {
    const pinned = JSON.parse(readFileSync(source('../../search/signatures.json')));
    for (const [algorithm, games] of Object.entries(pinned)) {
      for (const [game, signature] of Object.entries(games))
        assert.equal(
          Number(node('bench.mjs', harness.build, game, algorithm)),
          signature,
          `${game} ${algorithm}`,
        );
    }
  });

  visitorTest('a game begins within 3 MiB, and is finished offline after a reload', async (tab, host) => {
    await tab.visit('play');
    await tab.choose(/^1$/);
    await tab.choose('North');
    await tab.press('Start game');
    await tab.reaches(1);
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    const fetched = () => sum(host.sent.map(([, bytes]) => bytes));
    console.log(`fetched before the first move: ${fetched()} bytes`);
    assert.ok(fetched() <= 3 * MIB);
    assert.ok(!host.sent.some(([path]) => path.includes('rushi.net')));

    await tab.press('Confirm set-up');
    await tab.reaches(3);
    await isKeptWhole(tab);
    console.log(`fetched in all: ${fetched()} bytes`);
    const paths = readdirSync(site, { recursive: true });
    assert.ok(sum(paths.map((path) => statSync(join(site, path)).size)) <= 8 * MIB);

    await host.stop();
    await tab.reload();
    assert.equal((await playOut(tab)).ending.reason, 'goal');
    await tab.openGame({ game: 'rushi', first_level: 5 });
    await tab.reaches(1);
  });

  visitorTest(
    'the book is fetched when it is needed, and offline the computer plays without it',
    async (tab, host) => {
      await tab.openGame({ moves: CLASSIC });
      await keeps(tab, (urls) => urls.some((url) => url.includes('gyges.net')));
      assert.deepEqual(
        host.sent.filter(([path]) => /\.(book|census|table)/.test(path)),
        [],
      );
      await host.stop();
      await tab.reload();
      await tab.openGame({ first_level: 1 });
      await tab.reaches(1);
      await tab.analyse('game=gyges&setup_rows=1');
      await tab.sees('cannot download', '.explorer');
      await host.start();
      await tab.press('Retry');
      await tab.sees('The book', '.explorer');
    },
  );

  /** Each kind of search, two at once, within the limit of memory. */
  async function searchInEveryWay(tab) {
    const twice = (path, body) => Promise.all([harness.result(path, body), harness.result(path, body)]);
    for (const line of [{ game: 'rushi', moves: ['b1-b2n'] }, { moves: [...CLASSIC, 'c1-c2'] }]) {
      for (const path of ['analysis', 'solve', 'review', 'explore'])
        await twice(path, { ...line, seconds: 0.3 });
      await twice('solution', { ...line, plies: 1 });
    }
    for (const setup_rows of [1, 2]) {
      await harness.api('setups', { setup_rows });
      await twice('setups/report', { setup_rows, setup: '321123', seconds: 0.3 });
    }
    const engines = tab.page.workers().filter((worker) => worker.url().endsWith('engine_worker.js'));
    const sizes = await Promise.all(engines.map((worker) => worker.evaluate('self.memoryBytes')));
    console.log(`memory of the workers: ${sizes.map((bytes) => Math.round(bytes / MIB))} MiB`);
    assert.equal(sizes.length, 3);
    assert.ok(sum(sizes) < 240 * MIB, 'which leaves room for the page');
  }

  visitorTest('the largest searches at once stay under 256 MiB', async (tab) => {
    await tab.visit('learn');
    await searchInEveryWay(tab);
    assert.equal(tab.page.workers().length, 3);
  });

  visitorTest('where the host allows threads, searches use them, also offline', async (tab, host) => {
    host.headers = ISOLATING;
    await tab.page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 8 }));
    await tab.openGame({ moves: CLASSIC });
    await tab.type('c1-c2');
    await isKeptWhole(tab);
    await host.stop();
    await tab.reload();
    await searchInEveryWay(tab);
    const helpers = tab.page.workers().filter((worker) => worker.url().endsWith('/engine.js'));
    assert.equal(helpers.length, 6);
    for (const helper of helpers)
      await helper.evaluate(() => addEventListener('message', ({ data }) => (self.asked = data.cmd)));
    await until(async () => {
      await harness.result('analysis', { game: 'rushi', seconds: 0.3 });
      return (await Promise.all(helpers.map((helper) => helper.evaluate('self.asked')))).includes('run');
    });

    const { position, move, plies } = (await harness.api('puzzles/rushi')).puzzles.at(-1);
    const { lines } = await harness.result('solve', { position, max_plies: plies });
    assert.equal(lines[0].move, move);
    const { job } = await harness.api('setups/report', { setup: '321123', seconds: 60 });
    await harness.api(`jobs/${job}`, undefined, 'DELETE');
    await until(async () => (await harness.api('status')).searches.running === 0);
  });

  visitorTest('an update keeps the games, mixes no files, and works offline', async (tab, host) => {
    await tab.openGame({ moves: CLASSIC });
    await tab.type('c1-c2');
    await isKeptWhole(tab);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    assert.deepEqual([errors, JSON.parse(data).display], [[], 'standalone']);

    const modules = join(harness.folder, 'modules');
    for (const name of ['engine.mjs', 'engine.wasm'])
      cpSync(join(harness.build, 'wasm/tools/wasm', name), join(modules, name));
    appendFileSync(join(modules, 'engine.wasm'), Buffer.from([0, 2, 1, 120])); // an empty section named "x"
    host.folder = join(harness.folder, 'newer');
    node('../../../tools/page/assemble.js', modules, host.folder);
    const version = (folder) => readdirSync(folder).filter((name) => name.startsWith('app-'));
    const loaded = async () => {
      const urls = await tab.page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      return [...new Set(urls.join().match(/app-\w+/g))];
    };

    host.sent = [];
    await tab.reload();
    await tab.reaches(3);
    await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await tab.sees('There is a new version', '.notice');
    assert.deepEqual(await loaded(), version(site));
    assert.ok(!host.sent.some(([path]) => path.includes('.net')));

    await host.stop();
    await Promise.all([tab.page.waitForEvent('load'), tab.press('Update')]);
    await tab.type('c6-c5');
    await tab.reaches(4);
    assert.deepEqual(await loaded(), version(host.folder));
  });

  visitorTest('of two tabs that change a game at once, one is refused', async (tab) => {
    const { id } = await tab.openGame({ moves: CLASSIC });
    const other = new Tab(harness, await tab.page.context().newPage());
    other.base = tab.base;
    await other.visit(`game?id=${id}`);
    const move = ({ page }, text) => askPage(page, `games/${id}/move`, { revision: 0, move: text });
    const outcomes = await Promise.allSettled([move(tab, 'c1-c2'), move(other, 'a1-a4')]);
    assert.match(outcomes.find(({ reason }) => reason).reason.message, /has changed since/);
    assert.deepEqual((await tab.game()).moves, outcomes.find(({ value }) => value).value.moves);
    await other.page.close();
  });

  visitorTest('a full store is told, loses no move, and takes the game once it has room', async (tab) => {
    await tab.openGame({ moves: CLASSIC });
    await tab.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await tab.type('c1-c2');
    await tab.sees('storage is full', '.notice');
    await tab.reaches(3);
    await tab.page.evaluate(() => void window.makeRoom());
    await tab.type('c6-c5');
    await tab.reaches(4);
    assert.equal(await tab.page.locator('.notice').count(), 0);
    await tab.page.evaluate(() => sessionStorage.clear());
    await tab.reload();
    await tab.reaches(4);
  });

  visitorTest('without a store a game survives a reload, and can be exported', async (tab) => {
    await tab.page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('', 'SecurityError');
      };
    });
    tab.page.on('dialog', (dialog) => dialog.accept());
    await tab.openGame({ moves: CLASSIC, second_level: 1 });
    await tab.type('c1-c2');
    await tab.reaches(4);
    await tab.reload();
    await tab.reaches(4);
    await tab.sees('refuses to store', '.notice');
    assert.deepEqual(JSON.parse(readFileSync(await tab.download('Export now'))).moves, await tab.moves());
  });
}
