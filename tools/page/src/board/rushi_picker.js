import { lastFrame } from '../api.js';
import { button } from '../widgets.js';
import { flightsOf } from './moves.js';
import { marked } from './picker.js';
import { pieceIcon, pieceName } from './pieces.js';

/** @import { Offer, PickerHost } from './picker.js' */
/** @import { Move, Scene } from '../types.js' */

/** @typedef {Required<Pick<Move, 'move' | 'from' | 'to' | 'piece'>>} Choice */
/** @typedef {{swap?: boolean, from?: string, to?: string}} Plan */

/** @param {Choice[]} choices @param {'from' | 'to'} field */
const distinct = (choices, field) => [...new Set(choices.map((choice) => choice[field]))];

/** Asks for the square, the piece to take up and the facing, but for none that has only one answer. */
export class RushiPicker {
  /** @type {Plan} */
  #plan = {};

  /** @param {Scene} scene @param {PickerHost} host */
  constructor(scene, host) {
    this.host = host;
    this.frame = lastFrame(scene);
    this.hand = `hand-${this.frame.side}`;
    this.choices = /** @type {Choice[]} */ (scene.choices).filter((choice) => choice.to);
    this.proceed = this.choices.length === 0 ? () => host.commit('pass') : undefined;
  }

  /** @returns {Offer} */
  offer() {
    const { pieces } = this.frame;
    if (this.choices.length === 0) {
      const pass = button('Pass', 'forward', () => this.host.commit('pass'), { class: 'button primary' });
      return { pieces, prompt: 'There is no move, so you must pass. Enter does it too.', actions: [pass] };
    }
    const { swap, from, to } = this.#plan;
    if (to) return { ...this.#offerOn(to), actions: [button('Cancel', 'close', () => this.cancel())] };
    const open = this.#fitting(this.#plan);
    const banned = this.#fitting({ swap: true }).length === 0;
    const swapButton = button('Swap', 'swap', () => this.#go({ swap: !swap }), {
      disabled: banned,
      'aria-pressed': Boolean(swap),
      title: banned ? 'You may not swap twice in a row' : 'Exchange the piece in hand with one on the board',
    });
    const placing =
      open.length > 0
        ? 'Place the piece in hand on a marked square.'
        : 'There is no square to place on, so swap.';
    return {
      pieces,
      marks: {
        ...marked(distinct(open, 'to'), swap ? 'target' : 'landing'),
        ...marked([from ?? this.hand], from ? 'selected' : 'movable'),
      },
      draggable: [this.hand, ...distinct(this.#fitting({}), 'from')],
      prompt: swap ? 'Choose the piece to exchange with the one in hand.' : placing,
      actions: [swapButton],
    };
  }

  /** @param {string} square */
  tap(square, dragged = false) {
    const plan = this.#plan;
    /** @type {Plan[]} What the click may mean, likeliest first. */
    const readings = plan.to ? [{ ...plan, from: square }] : [{ ...plan, to: square }];
    if (plan.swap && !plan.to && !dragged)
      return this.#go(this.#fitting(readings[0]).length ? readings[0] : plan);
    if (dragged && !plan.from) readings.push({ swap: true, to: square });
    if (!dragged && !plan.swap) readings.push({ to: square });
    if (!dragged && !plan.swap && square !== plan.from) readings.push({ from: square });
    this.#go(readings.find((reading) => this.#fitting(reading).length > 0) ?? {}, dragged && !plan.from);
  }

  /** @param {string} square */
  grab(square) {
    this.#go(square === this.hand ? {} : { from: square });
  }

  cancel() {
    this.#go({});
  }

  /** @param {Plan} plan */
  #fitting({ swap = false, from, to }) {
    return this.choices.filter(
      (choice) =>
        (choice.from === choice.to) === swap && (!from || choice.from === from) && (!to || choice.to === to),
    );
  }

  /** @param {Plan} plan @param {boolean} carried The piece in hand has been dragged to its square. */
  #go(plan, carried = false) {
    const left = this.#fitting(plan);
    const there = carried || (plan.to !== undefined && plan.to === this.#plan.to);
    if (plan.to && left.length === 1) return this.#commit(left[0], there);
    this.#plan = plan;
    this.host.redraw(plan.to && !there ? [{ via: [this.hand, plan.to], lifted: true }] : []);
  }

  /** @param {Choice} choice @param {boolean} there The piece in hand is shown on its square already. */
  #commit(choice, there) {
    const [placing, taking] = flightsOf(choice);
    this.host.commit(choice.move, there ? [taking] : [placing, taking]);
  }

  /** @param {string} square @returns {Offer} */
  #offerOn(square) {
    const left = this.#fitting(this.#plan);
    const sources = distinct(left, 'from');
    const { [this.hand]: piece, ...pieces } = this.frame.pieces;
    const lifted = { square, piece };
    if (sources.length > 1) {
      return {
        pieces,
        lifted,
        marks: marked(sources, 'target'),
        prompt: 'Several of your pieces point there. Choose the one to take up.',
      };
    }
    const buttons = left.map((choice) => {
      const name = pieceName(choice.piece);
      const option = button('', null, () => this.#commit(choice, true), {
        class: 'button art',
        'aria-label': name,
        title: name,
      });
      option.append(pieceIcon(choice.piece, this.host.flipped()));
      return option;
    });
    return {
      pieces,
      lifted,
      marks: marked(sources, 'selected'),
      menu: { square, buttons },
      prompt: 'Choose which way the arrow faces.',
    };
  }
}
