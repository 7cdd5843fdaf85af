// A picker turns a person's clicks into a move, one step at a time. It offers only what the server listed.

/** @import { Mark, Path } from './art.js' */
/** @import { Flight, Picture } from './board.js' */
/** @import { Route } from '../types.js' */

/** @typedef {Picture & {prompt: string, actions?: HTMLElement[], paths?: Path[]}} Offer */

/**
 * @typedef {object} Picker
 * @property {() => Offer} offer
 * @property {(square: string, dragged?: boolean) => unknown} tap Also called where a dragged piece is let go.
 * @property {(square: string) => void} grab
 * @property {() => void} cancel
 * @property {() => void} [proceed] Present where there is nothing to choose, and Enter goes on.
 */

/**
 * @typedef {object} PickerHost
 * @property {(flights?: Flight[]) => void} redraw
 * @property {(move: string, flights?: Flight[], route?: Route) => void} commit The flights are those not yet shown.
 * @property {(task: () => unknown) => unknown} run Tells the user if it fails.
 * @property {() => boolean} flipped
 */

/** @param {string[]} squares @param {Mark} mark @returns {Record<string, Mark>} */
export const marked = (squares, mark) => Object.fromEntries(squares.map((square) => [square, mark]));
