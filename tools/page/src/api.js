/** @import { Line, Scene } from './types.js' */

export const UNREACHABLE = 0;
export const NOT_FOUND = 404;
export const CONFLICT = 409;

/** No request searches for long, so one that takes longer than this is lost. */
const PATIENCE_MILLISECONDS = 60_000;

export class ApiError extends Error {
  /** @param {string} reason @param {number} status */
  constructor(reason, status) {
    super(reason.charAt(0).toUpperCase() + reason.slice(1));
    this.status = status;
  }
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';

/** @param {unknown} error @param {number[]} statuses */
export const hasStatus = (error, ...statuses) => error instanceof ApiError && statuses.includes(error.status);

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** The static site puts its workers in the server's place. */
export const transport = {
  /** @type {(path: string, options: RequestInit) => Promise<Response>} */
  fetch: (path, options) => fetch(path, options),
};

/**
 * @template T
 * @param {string} method @param {string} path @param {object} [body]
 * @returns {Promise<T>}
 */
export async function request(method, path, body) {
  const headers = { 'Content-Type': 'application/json' };
  const sent = transport.fetch(`api/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
    keepalive: method === 'DELETE',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });
  const unreachable = () => {
    throw new ApiError('the server does not answer. Is "ringside serve" still running?', UNREACHABLE);
  };
  const response = await sent.catch(unreachable);
  const json = await response.json().catch(unreachable);
  if (!response.ok) throw new ApiError(json.error, response.status);
  return json;
}

/**
 * Starts a search on the server and waits for its result. The signal stops the search.
 * @template Result, Progress
 * @param {string} path @param {object} body @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Result>}
 */
export async function runJob(path, body, signal, onProgress) {
  signal.throwIfAborted();
  /** @type {{job: string, state: string, progress: Progress | null, result: Result, error: string, status?: number}} */
  let job = await request('POST', path, body).catch((error) => {
    signal.throwIfAborted();
    throw error;
  });
  const address = `jobs/${job.job}`;
  // If this fails, the server stops the job when nobody asks after it.
  const cancel = () => request('DELETE', address).catch(() => {});
  const unfinished = () => job.state === 'queued' || job.state === 'running';
  addEventListener('pagehide', cancel);
  try {
    while (unfinished() && !signal.aborted) {
      if (job.progress) onProgress?.(job.progress);
      job = await request('GET', address);
    }
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    if (unfinished()) cancel();
    removeEventListener('pagehide', cancel);
  }
  signal.throwIfAborted();
  if (job.state !== 'done')
    throw new ApiError(job.error ?? 'the search was stopped', job.status ?? UNREACHABLE);
  return job.result;
}

/**
 * What the server needs to know of a line, with these moves in place of its own.
 * @param {Line} line @returns {Line}
 */
export function lineOf(line, moves = line.moves) {
  const { game, setup_rows, allow_null_moves, position } = line;
  return { game, setup_rows, allow_null_moves, position, moves };
}

/** @param {Line} line @returns {Promise<Scene>} */
export const fetchScene = (line, lastFrameOnly = false) =>
  request('POST', 'scene', { ...lineOf(line), last_frame: lastFrameOnly });

/** @param {Scene} scene */
export const lastFrame = ({ frames }) => frames[frames.length - 1];

/** Runs one task at a time: starting another aborts the one before, and so does leaving the view. */
export class Latest {
  #current = new AbortController();

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.leaving = leaving;
    leaving.addEventListener('abort', () => this.stop());
  }

  start() {
    this.stop();
    if (!this.leaving.aborted) this.#current = new AbortController();
    return this.#current.signal;
  }

  stop() {
    this.#current.abort();
  }
}
