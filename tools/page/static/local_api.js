// Answers the page's requests as `ringside serve` would.

import { reasonOf } from '../src/api.js';
import { Engine } from './engine.js';
import { keepAllFiles } from './files.js';
import { Jobs } from './jobs.js';
import { Store } from './store.js';

/** @import { Request, Search } from './messages.js' */

const FAILURE = 500;

/** As the flags of `ringside serve`. */
export const settings = { moveSeconds: 2, seed: () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) };

const store = new Store();
const front = new Engine();
const jobs = new Jobs(run);

/**
 * Asks the engine until it has missed nothing of the store, and its writes replace only what it has seen.
 * @param {Engine} engine @param {Request} request @param {Search} [search]
 */
async function run(engine, request, search) {
  let seen = new Map();
  for (;;) {
    const context = { load: jobs.load(), move_seconds: settings.moveSeconds, seed: settings.seed(), seen };
    const answer = await engine.ask({ ...request, ...context, use_book: true }, search);
    if (search?.cancelled.raised) return answer;
    if (answer.missingKey) await store.read(answer.missingKey, seen);
    else if (await store.commit(answer.writes, seen)) return answer;
    else seen = new Map();
  }
}

/** @param {Request} request @returns {Promise<{status: number, body: string}>} */
export async function answer(request) {
  /** @param {object} json */
  const ok = (json) => ({ status: 200, body: JSON.stringify(json) });
  try {
    const job = jobs.find(request.path.replace('/api/jobs/', ''));
    if (job && request.method === 'GET') return ok(await jobs.poll(job));
    if (job && request.method === 'DELETE') return ok(jobs.cancel(job));
    const reply = await run(front, request);
    if (request.path.endsWith('/move')) keepAllFiles();
    return reply.job ? ok(await jobs.start(request)) : reply;
  } catch (error) {
    return { status: FAILURE, body: JSON.stringify({ error: reasonOf(error) }) };
  }
}
