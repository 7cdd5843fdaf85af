import { lastFrame, lineOf, request } from '../api.js';
import { button } from '../widgets.js';
import { endOf, squaresOf } from './moves.js';
import { marked } from './picker.js';

/** @import { Offer, PickerHost } from './picker.js' */
/** @import { GygesChoice, Route, Scene } from '../types.js' */

/**
 * @typedef {object} Plan
 * @property {'pick' | 'land' | 'decide' | 'drop'} step
 * @property {string} from
 * @property {Route} route So far. It ends on a ring.
 * @property {Route[]} onward The routes that are one bounce longer.
 */

/** @type {Plan} */
const NO_PLAN = { step: 'pick', from: '', route: [], onward: [] };

/** A ring, then where it lands, and on another ring a bounce or a punch. */
export class GygesPicker {
  #plan = NO_PLAN;

  /** @param {Scene} scene @param {PickerHost} host */
  constructor(scene, host) {
    this.scene = scene;
    this.host = host;
    this.pieces = lastFrame(scene).pieces;
    this.choices = /** @type {GygesChoice[]} */ (scene.choices);
    this.movable = [...new Set(this.choices.map((choice) => choice.from))];
  }

  /** @returns {Offer} */
  offer() {
    const { step, from, route } = this.#plan;
    const { pieces, movable } = this;
    if (step === 'pick') {
      return {
        pieces,
        marks: marked(movable, 'movable'),
        draggable: movable,
        prompt: 'Pick one of the lit rings.',
      };
    }
    if (route.length === 0) {
      const marks = { ...this.#landingMarks(), ...marked([from], 'selected') };
      const prompt = 'Choose where it lands. Hollow marks are reached by bouncing.';
      const { move, route: circle } = this.#choiceFor(from) ?? {};
      const actions = move
        ? [button('Pass with this ring', 'forward', () => this.host.commit(move, undefined, circle))]
        : [];
      return { pieces, marks, draggable: movable, prompt, paths: [], actions };
    }
    return {
      ...this.#offerInFlight(),
      paths: [{ route, kind: 'last' }],
      actions: [button('Cancel', 'close', () => this.cancel())],
    };
  }

  /** @param {string} square */
  tap(square, dragged = false) {
    const { step, from, route } = this.#plan;
    if (step === 'decide') return this.#pick(square);
    if (step === 'drop') {
      const move = this.#choiceFor(endOf(route))?.drops?.[square];
      return move
        ? this.host.commit(move, dragged ? [] : [{ via: [endOf(route), square] }], route)
        : this.host.redraw();
    }
    const landing = this.#landings().find((option) => endOf(option) === square);
    const plan = this.#plan;
    if (landing && (dragged || !this.#picksInstead(landing)))
      return this.host.run(() => this.#plan === plan && this.#land(landing, dragged));
    if (route.length > 0 || dragged) return this.host.redraw();
    return square === from ? this.cancel() : this.#pick(square);
  }

  /** @param {string} square */
  grab(square) {
    if (this.#plan.route.length === 0) this.#pick(square);
  }

  cancel() {
    this.#go(NO_PLAN);
  }

  /** @param {Plan} plan @param {import('./board.js').Flight[]} [flights] */
  #go(plan, flights) {
    this.#plan = plan;
    this.host.redraw(flights);
  }

  /** @param {string} square */
  #choiceFor(square) {
    return this.choices.find((choice) => choice.from === this.#plan.from && choice.to === square);
  }

  /** @param {string} square */
  #pick(square) {
    this.#go(this.movable.includes(square) ? { ...NO_PLAN, step: 'land', from: square } : NO_PLAN);
  }

  /** A click on another ring that may be played picks it, unless it is in direct reach. @param {Route} landing */
  #picksInstead(landing) {
    return this.#plan.route.length === 0 && landing.length > 1 && this.movable.includes(endOf(landing));
  }

  /** A ring that is put back has not moved, even where a move may change nothing. */
  #landings() {
    const { from, route, onward } = this.#plan;
    return route.length > 0
      ? onward
      : this.choices
          .filter((choice) => choice.from === from && choice.to !== from)
          .map((choice) => choice.route);
  }

  #landingMarks() {
    const offered = this.#landings().filter((option) => !this.#picksInstead(option));
    const marks = offered.map((option) => {
      const direct = option.length === this.#plan.route.length + 1;
      const onRing = this.#choiceFor(endOf(option))?.drops;
      return [endOf(option), onRing ? (direct ? 'target' : 'far-target') : direct ? 'landing' : 'far'];
    });
    return /** @type {Record<string, import('./art.js').Mark>} */ (Object.fromEntries(marks));
  }

  /** @returns {Offer} */
  #offerInFlight() {
    const { step, from, route, onward } = this.#plan;
    const square = endOf(route);
    const { [from]: piece, ...pieces } = this.pieces;
    const lifted = { square, piece };
    if (step === 'land') {
      const prompt = `Bounce: jump exactly ${pieces[square]} more from ${square}.`;
      return { pieces, lifted, marks: this.#landingMarks(), draggable: [square], prompt };
    }
    if (step === 'drop') {
      return {
        pieces: { ...pieces, [square]: piece },
        lifted: { square, piece: pieces[square] },
        marks: marked(Object.keys(this.#choiceFor(square)?.drops ?? {}), 'drop'),
        draggable: [square],
        prompt: 'Put the punched ring on a marked square.',
      };
    }
    const buttons = [
      button('Bounce', 'bounce', () => this.#go({ ...this.#plan, step: 'land' }), {
        disabled: onward.length === 0,
      }),
      button('Punch', 'punch', () => this.#go({ ...this.#plan, step: 'drop' })),
    ];
    const instead = this.movable.includes(square) ? ' Click it again to play it instead.' : '';
    return {
      pieces,
      lifted,
      menu: { square, buttons },
      prompt: `Bounce on from this ring, or punch it.${instead}`,
    };
  }

  /** @param {Route} route @param {boolean} dragged */
  async #land(route, dragged) {
    const plan = this.#plan;
    const via = dragged ? [] : squaresOf(route.slice(plan.route.length));
    const move = this.#choiceFor(endOf(route))?.move;
    if (move) return this.host.commit(move, [{ via }], route);
    const stops = [plan.from, ...route.map((series) => endOf([series]))];
    /** @type {{routes: Route[]}} */
    const { routes } = await request('POST', 'bounces', { ...lineOf(this.scene), stops }).catch((error) => {
      this.host.redraw(); // which puts a dragged ring back
      throw error;
    });
    if (this.#plan !== plan) return;
    const onward = routes.filter((longer) => this.#choiceFor(endOf(longer)));
    this.#go({ step: 'decide', from: plan.from, route, onward }, [{ via, lifted: true }]);
  }
}
