import { fill, h, percent, prefersStillness, svg } from '../dom.js';
import { GAMES } from '../games.js';
import { groundArt, keyframes, markArt, pathArt, piecesArt, place } from './art.js';
import { listenToBoard } from './input.js';
import { Layout } from './layout.js';
import { pieceArt, pieceName } from './pieces.js';

/** @import { Mark, Path } from './art.js' */
/** @import { GameName, Pieces } from '../types.js' */

/**
 * @typedef {object} Picture
 * @property {Pieces} pieces
 * @property {Record<string, Mark>} [marks]
 * @property {{square: string, piece: string}} [lifted] A piece that is held above a square.
 * @property {{square: string, buttons: HTMLElement[]}} [menu]
 * @property {string[]} [draggable]
 */

/** @typedef {{via: string[], lifted?: boolean, waits?: boolean}} Flight The piece on the last square comes by way of the others. */

/**
 * @typedef {object} BoardListener
 * @property {(square: string) => void} tap
 * @property {(square: string) => void} grab
 * @property {(square: string | undefined) => void} release
 */

/** @type {Partial<Record<Mark, string>>} */
const MARK_WORDS = {
  movable: 'can be played',
  selected: 'selected',
  landing: 'can be reached',
  far: 'can be reached by bouncing',
  target: 'can be chosen',
  'far-target': 'can be reached by bouncing',
  drop: 'can take the punched ring',
  danger: 'must leave the back row',
};

const STEP_MILLISECONDS = 120;
const LONGEST_FLIGHT = 1800;

/** Draws pictures, and tells its listener what the user does to them. It knows no rule. */
export class Board {
  #marks = svg('g');
  #pieces = svg('g');
  #paths = svg('g');
  #lifted = svg('g');
  #menu = h('div', { class: 'menu', role: 'group', 'aria-label': 'Choose', hidden: true });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Picture} */
  picture = { pieces: {} };
  element = h('div', { class: 'board', role: 'group', 'aria-label': 'Board' });

  /** @param {GameName} game @param {BoardListener} listener */
  constructor(game, listener) {
    this.layout = new Layout(game);
    this.listener = listener;
    this.turn(false);
    listenToBoard(this);
  }

  /** The picture must then be drawn again. @param {boolean} flipped */
  turn(flipped) {
    const focused = [...this.#buttons].find(([, button]) => button === document.activeElement)?.[0];
    const inMenu = this.#menu.contains(document.activeElement) ? this.#menu.dataset.for : undefined;
    const layout = (this.layout = new Layout(this.layout.game, flipped));
    for (const square of layout.squares) {
      const box = layout.box(square);
      const button = h('button', { type: 'button', class: 'square', 'data-square': square, tabindex: -1 });
      button.style.inset = `${percent(box.y / layout.height)} auto auto ${percent(box.x / layout.width)}`;
      button.style.width = percent(box.width / layout.width);
      button.style.height = percent(box.height / layout.height);
      this.#buttons.set(square, button);
    }
    this.#buttons.get(layout.grid[flipped ? layout.rows - 1 : 0][2])?.setAttribute('tabindex', '0');
    const layers = [groundArt(layout), this.#marks, this.#pieces, this.#paths, this.#lifted];
    const art = svg('svg', { viewBox: `0 0 ${layout.width} ${layout.height}`, 'aria-hidden': true }, layers);
    fill(this.element, art, [...this.#buttons.values()], this.#menu);
    const square = focused ?? inMenu;
    if (square) this.focus(square);
  }

  /** Resolves when the flights have landed. @param {Picture} picture @param {Flight[]} flights */
  async draw(picture, flights = []) {
    const { layout } = this;
    const { pieces, marks = {}, lifted } = (this.picture = picture);
    fill(
      this.#marks,
      Object.entries(marks).map(([square, mark]) => markArt(layout, square, mark)),
    );
    fill(this.#pieces, piecesArt(layout, pieces));
    const held = lifted && svg('g', { class: 'held' }, pieceArt(lifted.piece, layout.flipped));
    fill(
      this.#lifted,
      lifted && place(svg('g', { 'data-at': lifted.square }, held), layout.centre(lifted.square)),
    );
    for (const [square, button] of this.#buttons) this.#describe(square, button);
    this.#showMenu(picture.menu);
    await Promise.allSettled(this.#fly(prefersStillness() ? [] : flights));
  }

  /** @param {Path[]} paths */
  drawPaths(paths) {
    fill(
      this.#paths,
      paths.map((path) => pathArt(this.layout, path)),
    );
  }

  /** The topmost piece on a square, brought to the front. @param {string} square */
  raise(square, lifted = this.picture.lifted?.square === square) {
    const layer = lifted ? this.#lifted : this.#pieces;
    const piece = layer.querySelector(`[data-at="${square}"]`);
    if (piece) layer.append(piece);
    return /** @type {SVGElement | null} */ (piece);
  }

  /** @param {string} square */
  focus(square) {
    for (const [name, button] of this.#buttons) button.tabIndex = name === square ? 0 : -1;
    this.#buttons.get(square)?.focus({ preventScroll: true });
  }

  /** @param {string} square @param {HTMLButtonElement} button */
  #describe(square, button) {
    const { pieces, marks = {}, draggable = [] } = this.picture;
    const [end, side] = square.split('-');
    const name = side ? `${GAMES[this.layout.game][side === 'first' ? 'first' : 'second']}’s ${end}` : square;
    const words = [name, pieces[square] ? pieceName(pieces[square]) : 'empty', MARK_WORDS[marks[square]]];
    button.setAttribute('aria-label', words.filter(Boolean).join(', '));
    button.dataset.mark = marks[square] ?? '';
    button.dataset.piece = pieces[square] ?? '';
    button.classList.toggle('draggable', draggable.includes(square));
  }

  /** @param {Picture['menu']} menu */
  #showMenu(menu) {
    if (this.#menu.contains(document.activeElement)) this.focus(this.#menu.dataset.for ?? '');
    fill(this.#menu, menu?.buttons);
    this.#menu.hidden = !menu;
    if (!menu) return;
    const { x, y } = this.layout.centre(menu.square);
    const across = x / this.layout.width;
    const below = y < this.layout.height / 3;
    this.#menu.dataset.for = menu.square;
    this.#menu.style.left = percent(across);
    this.#menu.style.top = percent((y + (below ? 54 : -68)) / this.layout.height);
    this.#menu.style.translate = `${percent(-across)} ${percent(below ? 0 : -1)}`;
    const first = menu.buttons.find((button) => !button.matches(':disabled'));
    if (this.element.contains(document.activeElement)) first?.focus({ preventScroll: true });
  }

  /** @param {Flight[]} flights */
  #fly(flights) {
    let elapsed = 0;
    const timed = flights.map((flight) => {
      const duration = Math.min(LONGEST_FLIGHT, STEP_MILLISECONDS * (flight.via.length + 0.5));
      const delay = flight.waits ? elapsed : 0;
      elapsed = delay + duration;
      return { ...flight, duration, delay };
    });
    // The first to fly is raised last, so that it passes over the others.
    return timed.reverse().map(({ via, lifted = false, duration, delay }) => {
      const frames = keyframes(via.map((square) => this.layout.centre(square)));
      const piece = via.length > 1 ? this.raise(via[via.length - 1], lifted) : null;
      return piece?.animate(frames, { duration, delay, easing: 'ease-in-out', fill: 'backwards' }).finished;
    });
  }
}
