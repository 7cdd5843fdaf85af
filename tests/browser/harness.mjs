import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Tab } from './tab.mjs';

export const pagePackage = createRequire(new URL('../../tools/page/', import.meta.url));
const playwright = pagePackage('playwright-core');

/** Only against hangs, so it is long enough for the busiest machine. */
const PATIENCE_MILLISECONDS = 1000 * Number(process.env.RINGSIDE_PATIENCE ?? 120);

function findChromium() {
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return (
    process.env.RINGSIDE_CHROMIUM ?? paths.find(existsSync) ?? assert.fail('there is no chromium on PATH')
  );
}

/** Chromium, or the Firefox that RINGSIDE_FIREFOX names. An ordinary Firefox is driven by WebDriver BiDi. */
function launchBrowser() {
  const timeout = PATIENCE_MILLISECONDS;
  const firefox = process.env.RINGSIDE_FIREFOX;
  if (firefox) return playwright._bidiFirefox.launch({ executablePath: firefox, timeout });
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  return playwright.chromium.launch({ executablePath: findChromium(), args, timeout });
}

/** Waits for a condition that the page does not show. */
export async function until(condition) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `this never came true: ${condition}`);
    await sleep(100);
  }
}

/** A server with a state folder of its own, and a browser. */
export class Harness {
  port = 0;
  /** The tests to run, by name. */
  only = /./;

  constructor(program, flags = ['--threads', '1', '--hash', '4', '--seed', '1', '--time', '600']) {
    this.program = program;
    this.flags = flags;
  }

  async open() {
    this.folder = mkdtempSync(join(tmpdir(), 'ringside-browser-'));
    await this.startServer();
    this.browser = await launchBrowser();
  }

  async close() {
    await this.browser?.close();
    await this.stopServer();
    rmSync(this.folder, { recursive: true });
  }

  /** After the first time, on the same port. */
  async startServer() {
    this.server = spawn(this.program, ['serve', '--json', '--port', this.port, ...this.flags], {
      env: { ...process.env, XDG_STATE_HOME: this.folder },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.ended = once(this.server, 'exit');
    const [line] = await Promise.race([once(createInterface(this.server.stdout), 'line'), this.ended]);
    ({ url: this.url, port: this.port } = JSON.parse(line));
    assert.ok(this.url, 'the server did not start');
  }

  async stopServer() {
    this.server.kill('SIGKILL');
    await this.ended;
  }

  damage(id, text) {
    writeFileSync(join(this.folder, 'ringside', 'browser', `${id}.jsonl`), text);
  }

  async api(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(`${this.url}api/${path}`, { method, headers, body: JSON.stringify(body) });
    const json = await response.json();
    assert.ok(response.ok, json.error);
    return json;
  }

  /** The result of a search. */
  async result(path, body) {
    let job = await this.api(path, body);
    while (['queued', 'running'].includes(job.state)) job = await this.api(`jobs/${job.job}`);
    assert.equal(job.state, 'done', job.error);
    return job.result;
  }

  async newTab(options = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 1200, height: 760 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    return new Tab(this, await context.newPage());
  }

  /**
   * A test that fails on any console error but those that match `expected`. Unless it asks for a `device`, it
   * takes over the tab of the test before, which is far quicker than a new one.
   */
  test(name, body, { expected, device } = {}) {
    if (!this.only.test(name)) return;
    it(name, { timeout: 5 * PATIENCE_MILLISECONDS }, async () => {
      this.tab ??= await this.newTab();
      const tab = device ? await this.newTab(device) : this.tab;
      this.current = tab;
      const errors = () => tab.errors.splice(0).filter((error) => !expected?.test(error));
      try {
        await body(tab);
      } catch (error) {
        // The reporter prints no `cause`, and a page that is loading shows nothing.
        const shown = await tab.page.evaluate(() => document.body.innerText).catch(() => null);
        const state = `The page shows ${JSON.stringify(shown)}, with the errors [${errors()}]`;
        throw new Error(`${error.stack}\n${state}`, { cause: error });
      } finally {
        await (device ? tab.page.close() : tab.reset());
      }
      assert.deepEqual(errors(), []);
    });
  }
}
