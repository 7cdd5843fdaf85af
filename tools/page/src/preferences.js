const KEY = 'ringside-preferences-1';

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
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    const fits = Object.entries(DEFAULTS).filter(
      ([name, value]) => stored[name]?.constructor === value.constructor,
    );
    return { ...DEFAULTS, ...Object.fromEntries(fits.map(([name]) => [name, stored[name]])) };
  } catch {
    return { ...DEFAULTS };
  }
}

export const preferences = read();

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...read(), ...changes }));
  } catch {
    // Where storage is forbidden, a preference lasts until the page is closed.
  }
}
