import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Harness } from '../harness.mjs';
import { Host } from './host.mjs';

/**
 * The shared tests make requests fail on the network. So for them each request first asks the host's leave, and
 * unless a test has stepped in, the workers then answer it.
 */
const GATE = `
import { settings } from './local_api.js';
Object.assign(settings, { moveSeconds: 600, seed: () => 1 });
const local = transport.fetch;
transport.fetch = async (path, options) => {
  const response = await fetch(path, options);
  return (await response.clone().text()) === 'open' ? local(path, options) : response;
};`;

class GatedHost extends Host {
  async read(path) {
    if (path.startsWith('api/')) return 'open';
    const bytes = await super.read(path);
    return path.endsWith('use_local_api.js') ? bytes + GATE : bytes;
  }
}

/** Asks the workers of a tab. */
export async function askPage(page, path, body, method = body ? 'POST' : 'GET') {
  const reply = await page.evaluate(
    async (request) => {
      const { answer } = await import(new URL('local_api.js', document.querySelector('script').src));
      return answer(request);
    },
    { method, path: `/api/${path}`, body: JSON.stringify(body) ?? '' },
  );
  assert.equal(reply.status, 200, reply.body);
  return JSON.parse(reply.body);
}

/** Runs the tests of the served page on the static one. */
export class StaticHarness extends Harness {
  constructor(build) {
    super(join(build, 'ringside'));
    this.build = build;
    this.host = new GatedHost(join(build, 'page'));
  }

  async startServer() {
    await this.host.start();
    this.url = this.host.url;
  }

  stopServer() {
    return this.host.stop();
  }

  newTab(options) {
    return super.newTab({ serviceWorkers: 'block', ...options });
  }

  async api(path, body, method) {
    if (!this.current.page.url().startsWith('http')) await this.current.visit('learn');
    return askPage(this.current.page, path, body, method);
  }

  damage(id, text) {
    return this.current.page.evaluate(
      async (entry) => {
        const ended = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve));
        const { target } = await ended(indexedDB.open('ringside'), 'success');
        const transaction = target.result.transaction('games', 'readwrite');
        transaction.objectStore('games').put(entry);
        await ended(transaction, 'complete');
      },
      { id, text, written: Date.now() },
    );
  }
}
