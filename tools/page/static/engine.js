import { readFile } from './files.js';

/** @import { Answer, Message, Question, Reply, Search } from './messages.js' */

/**
 * A signal that reaches a busy worker. That hears no message, and plain hosts allow no shared memory, but it can
 * find out at any time that the address of a blob has been revoked.
 */
export class Flag {
  url = URL.createObjectURL(new Blob());
  raised = false;

  raise() {
    this.raised = true;
    URL.revokeObjectURL(this.url);
  }
}

/** A search has at most four threads, to stay within the limit of memory, and one unless the host allows more. */
const HELPERS = globalThis.crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, 4) - 1 : 0;

/** If they cannot be downloaded, the computer plays without them. */
const BOOK_FILES = ['gyges.book', 'two-rows.census'];

const lowered = new Flag().url;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  try {
    return await WebAssembly.compile(await readFile('engine.wasm'));
  } catch (error) {
    compiled = undefined;
    if (!(error instanceof WebAssembly.CompileError || error instanceof ReferenceError)) throw error;
    throw new Error('this browser is too old to run Ringside, or has WebAssembly turned off');
  }
}

/** A worker that runs tools/wasm, one question at a time. It keeps nothing that matters. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {(error: Error) => void} */
  #fail = () => {};

  /** @param {Question} question @param {Search} [search] */
  async ask(question, search) {
    const module = await (compiled ??= compile());
    const flags = search && { cancelled: search.cancelled.url, othersWait: search.othersWait.url, lowered };
    /** @type {Message} */
    const message = { question, module, helpers: search ? HELPERS : 0, flags };
    for (;;) {
      const turn = this.#last.then(() => this.#send(message, search));
      this.#last = turn.catch(() => {});
      const answer = await turn;
      if (!answer.missingFile) return answer;
      try {
        message.file = [answer.missingFile, await readFile(answer.missingFile)];
      } catch (error) {
        if (!question.use_book || !BOOK_FILES.includes(answer.missingFile)) throw error;
        question.use_book = false;
      }
    }
  }

  /** Ends the worker. The next question starts another. @param {string} reason */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail(new Error(`the engine has stopped: ${reason}`));
  }

  /** @param {Message} message @param {Search} [search] @returns {Promise<Answer>} */
  #send(message, search) {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#worker ??= new Worker(new URL('workers/engine_worker.js', import.meta.url), { type: 'module' });
      this.#worker.onerror = () => this.stop('it cannot be loaded. Reload the page');
      this.#worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ('progress' in data) search?.report(JSON.parse(data.progress));
        else if ('crash' in data) this.stop(data.crash);
        else resolve(data.answer);
      };
      this.#worker.postMessage(message);
    });
  }
}
