import { lastFrame } from './api.js';
import { Board } from './board/board.js';
import { GygesPicker } from './board/gyges_picker.js';
import { flightsOf, pathsOf } from './board/moves.js';
import { marked } from './board/picker.js';
import { RushiPicker } from './board/rushi_picker.js';
import { SetupPicker } from './board/setup_picker.js';
import { fill, h, refill } from './dom.js';
import { GAMES, other } from './games.js';
import { Trouble } from './trouble.js';
import { confirmFirst, icon, prose } from './widgets.js';

/** @import { Path } from './board/art.js' */
/** @import { Flight } from './board/board.js' */
/** @import { Picker, PickerHost } from './board/picker.js' */
/** @import { Child } from './dom.js' */
/** @import { Frame, GameName, Move, Route, Scene } from './types.js' */

/**
 * @typedef {object} Showing
 * @property {Frame} frame
 * @property {string} title
 * @property {Picker | null} [picker] If a person may move.
 * @property {string} [prompt] In place of the picker's, until it has something new to say.
 * @property {string | null} [notice] A warning of the view's own.
 * @property {Child[]} [actions]
 * @property {Path[]} [arrows] In place of any advice.
 * @property {'good' | 'bad' | 'busy'} [mood]
 * @property {Move | null} [threat]
 * @property {boolean} [animate] The frame's last move.
 */

/** A board and the card beside it that says what is going on: what every view with a game has in common. */
export class Table {
  #title = h('h1');
  #prompt = h('p');
  #facts = h('p', { class: 'facts' });
  #warnings = h('div');
  #actions = h('div', { class: 'row' });
  /** @type {Showing | null} */
  #showing = null;
  /** @type {Path[]} */
  #advice = [];
  /** @type {{scene: Scene, picker: Picker} | null} Kept, so that nothing but the user undoes a half-made move. */
  #picking = null;
  #trouble = new Trouble();
  /** @type {{after: string | null, move: string, flights?: Flight[], route?: Route} | null} What a person played last. */
  #made = null;
  status = h(
    'section',
    { class: 'card status' },
    h('div', { role: 'status' }, this.#title, this.#prompt, this.#facts, this.#warnings),
    this.#trouble.element,
    this.#actions,
  );

  /** @param {GameName} game @param {AbortSignal} signal @param {(move: string) => Promise<unknown>} onMove */
  constructor(game, signal, onMove) {
    this.game = game;
    this.signal = signal;
    this.onMove = onMove;
    const picker = () => this.#showing?.picker;
    this.board = new Board(game, {
      tap: (square) => picker()?.tap(square),
      grab: (square) => picker()?.grab(square),
      release: (square) => picker()?.tap(square ?? '', true),
    });
    addEventListener('keydown', (event) => this.#press(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const picker = this.#showing?.picker;
    const within = (/** @type {string} */ selector) =>
      event.target instanceof Element && event.target.closest(selector);
    if (within('dialog')) return;
    if (event.key === 'Escape') picker?.cancel();
    const typing = event.target instanceof HTMLInputElement && event.target.value !== '';
    if (event.key !== 'Enter' || !picker?.proceed || typing || within('a, textarea, button:not(.square)'))
      return;
    event.preventDefault();
    picker.proceed();
  }

  /** A failure is told beside the board, until the position changes. @param {() => unknown} task @param {string} [lead] */
  run(task, lead) {
    return this.#trouble.run(task, lead);
  }

  /** @param {string} text */
  explain(text) {
    this.#trouble.say(text);
  }

  /** Asks first if the move loses at once. @param {string} move @param {() => unknown} play */
  unlessRegretted(move, play) {
    const choices = /** @type {Move[]} */ (this.#picking?.scene.choices ?? []);
    const bare = (/** @type {string} */ text) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
    const loses = choices.some((choice) => choice.loses && bare(choice.move) === bare(move));
    if (!loses || choices.every((choice) => choice.loses)) return play();
    this.#showing?.picker?.cancel();
    return confirmFirst(`${move} loses at once. Play it?`, 'Play it', play);
  }

  /** @type {PickerHost} */
  host = {
    redraw: (flights) => {
      if (this.#showing?.picker) this.#showing.prompt = undefined;
      this.#draw(flights);
    },
    commit: (move, flights, route) =>
      this.unlessRegretted(move, () =>
        this.run(() => this.#commit(move, flights, route), `${move} was not played.`),
      ),
    run: (task) => this.run(task),
    flipped: () => this.board.layout.flipped,
  };

  /** For the last position of a scene. @param {Scene} scene @returns {Picker | null} */
  pickerFor(scene) {
    if (scene.ending) return null;
    if (this.#picking?.scene !== scene) {
      const Mover = scene.game === 'gyges' ? GygesPicker : RushiPicker;
      const picker = lastFrame(scene).setup
        ? new SetupPicker(scene, this.host, this.signal)
        : new Mover(scene, this.host);
      this.#picking = { scene, picker };
    }
    return this.#picking.picker;
  }

  /** Resolves when any animation has ended. @param {Showing} showing */
  show(showing) {
    const { frame, animate } = showing;
    const made = this.#made?.move === frame.last?.move ? this.#made : null;
    const fresh = made?.after === '';
    if (made && fresh) made.after = frame.position;
    if (frame.position !== this.#showing?.frame.position) {
      this.#advice = [];
      this.#trouble.clear();
    }
    this.#showing = showing;
    const last = this.#lastMove(frame);
    return this.#draw(animate && last ? (fresh && made.flights) || flightsOf(last) : []);
  }

  /** Draws arrows until the position changes. @param {Path[]} paths */
  advise(paths) {
    this.#advice = paths;
    this.#drawPaths(this.#showing?.picker?.offer().paths);
  }

  flip() {
    this.board.turn(!this.board.layout.flipped);
    this.#draw();
  }

  /** The frame's last move, by the route that the person chose if it was theirs. @param {Frame} frame */
  #lastMove({ last, position }) {
    const made = this.#made;
    return last && made?.route && made.move === last.move && made.after === position
      ? { ...last, route: made.route }
      : last;
  }

  /** @param {string} move @param {Flight[]} [flights] @param {Route} [route] */
  async #commit(move, flights, route) {
    const showing = this.#showing;
    if (!showing?.picker) return;
    const picking = this.#picking;
    const waiting = { ...showing, picker: null };
    this.#showing = waiting;
    this.#picking = null;
    this.#made = { after: '', move, flights, route };
    this.board.element.setAttribute('aria-busy', 'true');
    try {
      await this.onMove(move);
    } finally {
      if (this.#showing === waiting) [this.#showing, this.#picking] = [showing, picking];
      if (this.#showing?.picker === showing.picker) showing.picker.cancel();
    }
  }

  /** @param {Path[] | undefined} planned While a move is being made, these replace the last one. */
  #drawPaths(planned) {
    if (!this.#showing) return;
    const { frame, threat, arrows = this.#advice } = this.#showing;
    const last = this.#lastMove(frame);
    const past = planned ?? (last ? pathsOf(last, 'last') : []);
    this.board.drawPaths([...past, ...(threat ? pathsOf(threat, 'threat', '!') : []), ...arrows]);
  }

  /** @param {Flight[]} [flights] */
  async #draw(flights) {
    if (!this.#showing) return;
    const { frame, title, picker, prompt, actions, mood } = this.#showing;
    const { last } = frame;
    const pieces = last?.to && last.piece ? { ...frame.pieces, [last.to]: last.piece } : frame.pieces;
    const offer = picker?.offer() ?? { pieces, prompt: '' };
    const left = marked(last?.from && !offer.paths ? [last.from] : [], 'left');
    this.board.element.setAttribute('aria-busy', 'false');
    this.status.dataset.mood = mood ?? '';
    fill(this.#title, title);
    fill(this.#facts, this.#factsText(frame));
    fill(this.#prompt, prose(prompt ?? offer.prompt));
    fill(
      this.#warnings,
      this.#warningTexts(this.#showing).map((text) => h('p', { class: 'warning' }, icon('warning'), text)),
    );
    refill(this.#actions, offer.actions, actions);
    this.#drawPaths(offer.paths);
    await this.board.draw({ ...offer, marks: { ...left, ...this.#dangers(frame), ...offer.marks } }, flights);
  }

  /** The pieces that a back-row warning is about. @param {Frame} frame */
  #dangers({ warned = [], pieces }) {
    const { grid } = this.board.layout;
    const late = warned.flatMap((side) =>
      grid[side === 'first' ? 0 : grid.length - 1].filter((square) => pieces[square]?.startsWith(side)),
    );
    return marked(late, 'danger');
  }

  /** What decides a game of Rushi, and is not on the board. @param {Frame} frame */
  #factsText({ count, swap_bans: bans = [] }) {
    if (count === undefined) return '';
    return [`Move ${count + 1}`, ...bans.map((side) => `${GAMES[this.game][side]} may not swap`)].join(' · ');
  }

  /** @param {Showing} showing */
  #warningTexts({ frame, threat, notice }) {
    const names = GAMES[this.game];
    const warned = (frame.count ?? 0) < (frame.deadline ?? 0) ? (frame.warned ?? []) : [];
    const who = warned.length > 1 ? 'Both sides' : names[warned[0]];
    const texts = warned.length > 0 ? [`${who}: clear your back row by move ${frame.deadline}.`] : [];
    if (notice) texts.push(notice);
    return threat ? [`${names[other(frame.side)]} threatens to win with ${threat.move}.`, ...texts] : texts;
  }

  /** @param {{panel: (Child | Child[])[], aside?: Child[], tabs?: Child, bar?: Child, top?: Child, bottom?: Child}} parts */
  arrange({ panel, aside, tabs, bar, top, bottom }) {
    const stage = h('div', { class: 'stage' }, bar, this.board.element);
    const kinds = [this.game, bar && 'with-bar', top && 'seated', tabs && 'with-tabs'].filter(Boolean);
    return h(
      'div',
      { class: `table ${kinds.join(' ')}` },
      top,
      stage,
      this.status,
      tabs,
      bottom,
      h('section', { class: 'card panel' }, ...panel),
      aside && h('section', { class: 'card panel aside' }, aside),
    );
  }
}
