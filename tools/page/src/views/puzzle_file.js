// The puzzles that the user has loaded. The browser keeps them.

import { request } from '../api.js';
import { h } from '../dom.js';
import { readText } from '../exchange.js';
import { address } from '../games.js';
import { inBrowser } from '../keeping.js';
import { Trouble } from '../trouble.js';
import { button, openDialog } from '../widgets.js';

/** @import { GameName, Puzzle } from '../types.js' */

/** @typedef {Puzzle & {game: GameName}} OwnPuzzle */

const KEY = 'puzzles-1';

/** @returns {OwnPuzzle[]} */
const kept = () => inBrowser.get(KEY) ?? [];

/** @param {GameName} game */
export const ownPuzzles = (game) => kept().filter((puzzle) => puzzle.game === game);

/** Even if it is on view. @param {string} hash */
function revisit(hash) {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = hash;
}

/** @param {GameName} game The one on view. */
export function openPuzzleDialog(game) {
  const file = h('input', { type: 'file', 'aria-label': 'A puzzle file' });
  const trouble = new Trouble();
  const choose = async () => {
    if (!file.files?.[0]) return;
    const text = await readText(file.files[0], undefined, 'it may have at most 900 kB');
    /** @type {{puzzles: OwnPuzzle[]}} */
    const { puzzles } = await request('POST', 'puzzles', { text });
    inBrowser.set(KEY, puzzles);
    revisit(address('puzzles', { game: ownPuzzles(game).length > 0 ? game : puzzles[0].game, own: 1 }));
  };
  const forget = () => {
    inBrowser.set(KEY, null);
    revisit(address('puzzles', { game }));
  };
  file.addEventListener('change', () => trouble.run(choose));
  const about =
    '“ringside review --all --puzzles FILE” makes puzzles from the faults in your games. A file replaces the one loaded before.';
  openDialog(
    'Your own puzzles',
    h('p', { class: 'muted' }, about),
    file,
    trouble.element,
    kept().length > 0 && h('div', { class: 'row' }, button('Remove them', 'trash', forget)),
  );
}
