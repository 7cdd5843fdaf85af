import { inBrowser } from './keeping.js';

const KEY = 'preferences-1';

const DEFAULTS = {
  theme: '',
  game: 'gyges',
  mode: 'computer',
  side: 'first',
  level: 4,
  otherLevel: 4,
  threats: true,
  engine: true,
  /** @type {string[]} The positions of the puzzles that have been solved. */
  solved: [],
};

function read() {
  /** @type {Record<string, unknown>} */
  const stored = inBrowser.get(KEY) ?? {};
  const fits = Object.entries(DEFAULTS).filter(
    ([name, value]) => stored[name]?.constructor === value.constructor,
  );
  return { ...DEFAULTS, ...Object.fromEntries(fits.map(([name]) => [name, stored[name]])) };
}

export const preferences = read();

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  inBrowser.set(KEY, { ...read(), ...changes });
}

/** Other tabs solve puzzles too, so this asks the browser each time. */
export const solvedPuzzles = () => read().solved;
