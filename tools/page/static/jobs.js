import { reasonOf } from '../src/api.js';
import { pause } from '../src/dom.js';
import { Engine, Flag } from './engine.js';

/** @import { Answer, Request, Search } from './messages.js' */

const SEARCHES = 2;
const POLL_MILLISECONDS = 250;

/** A search that has not noticed by then that it is cancelled loses its worker. */
const STOPPING_MILLISECONDS = 5000;

let started = 0;

class Job {
  /** What docs/api.md calls a job. @type {{job: string, state: string} & Record<string, unknown>} */
  view = {
    job: String(++started).padStart(16, '0'),
    state: 'queued',
    progress: null,
    result: null,
    error: null,
  };
  cancelled = new Flag();
  othersWait = new Flag();
  /** @type {Engine | undefined} */
  engine;
  end = () => {};
  ended = new Promise((resolve) => (this.end = () => resolve(null)));

  /** @param {Request} request */
  constructor(request) {
    this.request = request;
  }

  /** @param {unknown} progress */
  report(progress) {
    this.view.progress = progress;
  }
}

/** The queue of searches. Each has a worker to itself while it runs. */
export class Jobs {
  /** @type {Map<string, Job>} */
  #known = new Map();
  /** @type {Job[]} */
  #queue = [];
  /** @type {Set<Job>} */
  #running = new Set();
  #idle = Array.from({ length: SEARCHES }, () => new Engine());

  /** @param {(engine: Engine, request: Request, search: Search) => Promise<Answer>} run */
  constructor(run) {
    this.run = run;
  }

  load() {
    return { running: this.#running.size, queued: this.#queue.length };
  }

  /** @param {string} id */
  find(id) {
    return this.#known.get(id);
  }

  /** @param {Request} request */
  start(request) {
    const job = new Job(request);
    this.#known.set(job.view.job, job);
    this.#queue.push(job);
    this.#advance();
    return this.poll(job);
  }

  /** @param {Job} job */
  async poll(job) {
    await Promise.race([job.ended, pause(POLL_MILLISECONDS)]);
    if (!['queued', 'running'].includes(job.view.state)) this.#known.delete(job.view.job);
    return { ...job.view };
  }

  /** @param {Job} job */
  cancel(job) {
    this.#known.delete(job.view.job);
    this.#queue = this.#queue.filter((other) => other !== job);
    this.#finish(job, { state: 'cancelled' });
    setTimeout(() => job.engine?.stop('it was cancelled'), STOPPING_MILLISECONDS);
    return {};
  }

  /** @param {Job} job @param {object} outcome */
  #finish(job, outcome) {
    if (job.cancelled.raised) return;
    Object.assign(job.view, { progress: null }, outcome);
    job.cancelled.raise();
    job.othersWait.raise();
    job.end();
  }

  #advance() {
    while (this.#queue.length > 0 && this.#idle.length > 0)
      this.#work(/** @type {Job} */ (this.#queue.shift()), /** @type {Engine} */ (this.#idle.pop()));
    // A cancelled search is about to make room anyway.
    const leaving = [...this.#running].filter((job) => job.othersWait.raised).length;
    if (this.#queue.length > leaving) [...this.#running].forEach((job) => job.othersWait.raise());
  }

  /** @param {Job} job @param {Engine} engine */
  async #work(job, engine) {
    this.#running.add(job);
    job.engine = engine;
    job.view.state = 'running';
    try {
      const { status, body } = await this.run(engine, job.request, job);
      const json = JSON.parse(body);
      this.#finish(
        job,
        status === 200 ? { state: 'done', result: json } : { state: 'failed', status, ...json },
      );
    } catch (error) {
      this.#finish(job, { state: 'failed', status: 500, error: reasonOf(error) });
    }
    job.engine = undefined;
    this.#running.delete(job);
    this.#idle.push(engine);
    this.#advance();
  }
}
