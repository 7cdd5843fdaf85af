import { h } from '../dom.js';
import { countText, nodeText, scoreText } from '../games.js';

/** @import { Standing } from '../types.js' */

/** A set-up as two small rows of rings. @param {string} setup @param {boolean} south */
function thumbnail(setup, south) {
  const rows = [setup.slice(0, 6), setup.slice(7) || '000000'];
  const sizes = [...(south ? rows.reverse() : rows).join('')];
  return h(
    'span',
    { class: 'thumbnail', 'aria-hidden': true },
    sizes.map((size) => h('i', { class: `size-${size}` }, size !== '0' && size)),
  );
}

/** @param {string} setup @param {boolean} south @param {string} note @param {string} figure @param {() => unknown} choose */
export const setupButton = (setup, south, note, figure, choose) =>
  h(
    'button',
    { type: 'button', class: 'setup', onclick: choose },
    thumbnail(setup, south),
    h('span', {}, h('strong', { class: 'notation' }, setup), h('small', {}, note)),
    h('span', { class: 'chip' }, figure),
  );

/** @param {Standing} row */
export const rowScore = (row) => scoreText(row.proven ?? { value: row.score });

/** @param {Standing} row */
export function basisText({ basis, games, interval, nodes }) {
  if (basis === 'proof') return 'Proved';
  if (basis === 'search') return `Searched: ${nodeText(nodes)}`;
  if (basis !== 'games' || !interval) return 'The network’s estimate';
  return `${countText(games, 'game')}, ${Math.round(100 * interval[0])}–${Math.round(100 * interval[1])}%`;
}
