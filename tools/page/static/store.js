// The games and studies, in IndexedDB. What the browser refuses to store is kept in the tab, and is offered again
// with every later change.

import { exportAll } from '../src/archive.js';
import { inTab } from '../src/keeping.js';
import { button } from '../src/widgets.js';
import { Notice } from './notice.js';

/** @import { Answer, Seen } from './messages.js' */

/** @typedef {{id: string, text: string | null, written: number}} Entry */
/** @typedef {Entry & {replaces: string | null}} Change */

const TABLE = 'games';

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const freshId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, '0');

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, Change>} */
  #unsaved = new Map(inTab.get('unsaved') ?? []);
  #notice = new Notice();
  #clock = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  constructor() {
    addEventListener('beforeunload', (event) => this.#unsaved.size > 0 && event.preventDefault());
    if (this.#unsaved.size > 0) this.#inTurn(() => this.#commit([], new Map()));
  }

  /** Adds an id's text to what is seen, or for "ids" everything. @param {string} key @param {Seen} seen */
  read(key, seen) {
    return this.#inTurn(async () => {
      /** @type {Entry[]} */
      const stored = await this.#table('readonly')
        .then((table) => outcome(table.getAll(key === 'ids' ? undefined : key)))
        .catch((error) => (this.#refused(error), []));
      const entries = new Map([...stored, ...this.#unsaved.values()].map((entry) => [entry.id, entry]));
      if (key !== 'ids') return void seen.set(key, entries.get(key)?.text ?? null);
      const present = [...entries.values()].filter(({ text }) => text !== null);
      present.sort((one, other) => other.written - one.written);
      for (const { id, text } of present) seen.set(id, text);
      seen.set(
        key,
        present.map(({ id }) => id),
      );
    });
  }

  /**
   * Changes nothing and gives false if an entry is no longer as it was seen.
   * @param {Answer['writes']} writes @param {Seen} seen
   */
  async commit(writes, seen) {
    return writes.length === 0 || this.#inTurn(() => this.#commit(writes, seen));
  }

  /** @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const turn = this.#last.then(task);
    this.#last = turn.catch(() => {});
    return turn;
  }

  /** @param {Answer['writes']} writes @param {Seen} seen */
  async #commit(writes, seen) {
    const changes = new Map(this.#unsaved);
    for (const [id, text] of writes) {
      const before = /** @type {string | null} */ (seen.get(id) ?? null);
      const unsaved = this.#unsaved.get(id);
      if (unsaved && unsaved.text !== before) return false;
      this.#clock = Math.max(Date.now(), this.#clock + 0.001);
      changes.set(id, { id, text, written: this.#clock, replaces: unsaved ? unsaved.replaces : before });
    }
    try {
      if (!(await this.#save([...changes.values()]))) return false;
      changes.clear();
      this.#notice.hide();
    } catch (error) {
      this.#refused(error);
    }
    this.#unsaved = changes;
    inTab.set('unsaved', changes.size > 0 ? [...changes] : null);
    return true;
  }

  /** @param {Change[]} changes */
  async #save(changes) {
    const table = await this.#table('readwrite');
    const { transaction } = table;
    const stored = await Promise.all(changes.map(({ id }) => outcome(table.get(id))));
    const stale = changes.filter(({ replaces }, index) => replaces !== (stored[index]?.text ?? null));
    if (stale.some(({ id }) => !this.#unsaved.has(id))) return false;
    try {
      for (const change of changes) {
        // If another tab has changed an entry that this one could not save, both versions stay.
        const id = stale.includes(change) ? freshId() : change.id;
        if (change.text === null) table.delete(id);
        else table.put({ id, text: change.text, written: change.written });
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @param {IDBTransactionMode} mode */
  async #table(mode) {
    if (!this.#database) {
      const opening = indexedDB.open('ringside', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: 'id' });
      this.#database = await outcome(opening);
      this.#database.onclose = this.#database.onversionchange = () => this.#disconnect();
    }
    return this.#database.transaction(TABLE, mode, { durability: 'strict' }).objectStore(TABLE);
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @param {unknown} error */
  #refused(error) {
    this.#disconnect();
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause = full ? "The browser's storage is full." : 'The browser refuses to store games.';
    this.#notice.show(
      `${cause} You can play on, but export your games before you close this tab.`,
      button('Export now', 'share', exportAll, { class: 'button small' }),
    );
  }
}
