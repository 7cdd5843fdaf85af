// What the browser itself keeps. Where storage is forbidden or full, a value lasts until the page is closed.

class Keeper {
  /** @type {Map<string, string>} */
  #spare = new Map();

  /** @param {() => Storage} storage Even asking for it may throw. */
  constructor(storage) {
    this.storage = storage;
  }

  /** @template T @param {string} key @returns {T | null} */
  get(key) {
    try {
      return JSON.parse(this.#spare.get(key) ?? this.storage().getItem(`ringside-${key}`) ?? 'null');
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value Null removes it. */
  set(key, value) {
    this.#spare.delete(key);
    try {
      if (value === null) this.storage().removeItem(`ringside-${key}`);
      else this.storage().setItem(`ringside-${key}`, JSON.stringify(value));
    } catch {
      if (value !== null) this.#spare.set(key, JSON.stringify(value));
    }
  }

  /** @param {string} prefix */
  keys(prefix) {
    const keys = new Set(this.#spare.keys());
    try {
      for (const key of Object.keys(this.storage())) keys.add(key.replace(/^ringside-/, ''));
    } catch {
      // Then the spare ones are all there is.
    }
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }
}

export const inBrowser = new Keeper(() => localStorage);

/** Survives a reload and a change of view. */
export const inTab = new Keeper(() => sessionStorage);
