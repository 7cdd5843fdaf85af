/** @import { Path } from './art.js' */
/** @import { Flight } from './board.js' */
/** @import { Move, Route } from '../types.js' */

/** Every square of a route, in order. @param {Route} route */
export const squaresOf = (route) =>
  route.flatMap((series, index) => (index === 0 ? series : series.slice(1)));

/** @param {Route} route */
export const endOf = (route) => route.flat()[route.flat().length - 1];

/** @param {Move} move */
const handOf = (move) => `hand-${move.piece?.split('-')[0]}`;

/** The arrows that show a move. @param {Move} move @param {Path['kind']} kind @param {string} [label] @returns {Path[]} */
export function pathsOf(move, kind, label) {
  const { from, to, route, drop } = move;
  if (!from || !to) return [];
  if (!route) return [{ route: [[from === to ? handOf(move) : from, to]], kind, label, dashed: from === to }];
  return drop
    ? [
        { route, kind, label },
        { route: [[to, drop]], kind, dashed: true },
      ]
    : [{ route, kind, label }];
}

/** @param {Move} move @returns {Flight[]} */
export function flightsOf(move) {
  const { from, to, route, drop } = move;
  if (!from || !to) return [];
  if (!route) return [{ via: [handOf(move), to] }, { via: [from, handOf(move)], waits: from !== to }];
  return drop ? [{ via: squaresOf(route) }, { via: [to, drop], waits: true }] : [{ via: squaresOf(route) }];
}
