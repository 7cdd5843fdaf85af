import { h, refill } from './dom.js';
import { iconButton } from './widgets.js';

/** @import { Child } from './dom.js' */
/** @import { Side } from './types.js' */

/** The moves of a game, with buttons and keys that step through them. */
export class MoveList {
  #list = h('div', { class: 'moves', role: 'group', 'aria-label': 'Moves' });
  #steps = h('div', { class: 'steps' });
  #ply = 0;
  #length = 0;
  elements = [this.#list, this.#steps];

  /**
   * @param {AbortSignal} signal
   * @param {{go: (ply: number) => unknown, flip: () => unknown, type: (move: string) => Promise<unknown>}} listener
   */
  constructor(signal, listener) {
    this.listener = listener;
    const input = h('input', {
      type: 'text',
      'aria-label': 'Type a move',
      placeholder: 'Type a move',
      autocapitalize: 'none',
      autocomplete: 'off',
      spellcheck: 'false',
    });
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      if (input.value.trim()) await listener.type(input.value);
      input.value = '';
    };
    this.elements = [this.#list, h('div', { class: 'stepper' }, this.#steps, h('form', { onsubmit }, input))];
    addEventListener('keydown', (event) => this.#press(event), { signal });
  }

  /**
   * @param {string[]} moves @param {Side} opener @param {number} ply
   * @param {(index: number) => Child} [decorate]
   */
  show(moves, opener, ply, decorate) {
    this.#ply = ply;
    this.#length = moves.length;
    const cells = moves.map((move, index) =>
      h(
        'button',
        { type: 'button', 'aria-current': index + 1 === ply, onclick: () => this.#go(index + 1) },
        h('small', {}, index + 1),
        ' ',
        h('span', {}, move),
        decorate?.(index),
      ),
    );
    const blank =
      moves.length === 0 ? h('p', { class: 'muted' }, 'No moves yet') : opener === 'second' && h('span');
    refill(this.#list, blank, cells);
    const current = cells[ply - 1];
    requestAnimationFrame(() =>
      this.#list.scrollTo(0, current ? current.offsetTop - this.#list.clientHeight / 2 : 0),
    );
    refill(
      this.#steps,
      iconButton('First position', 'first', () => this.#go(0), { 'aria-disabled': ply === 0 }),
      iconButton('Previous move', 'back', () => this.#go(this.#ply - 1), { 'aria-disabled': ply === 0 }),
      iconButton('Next move', 'forward', () => this.#go(this.#ply + 1), {
        'aria-disabled': ply === moves.length,
      }),
      iconButton('Last position', 'last', () => this.#go(moves.length), {
        'aria-disabled': ply === moves.length,
      }),
      iconButton('Turn the board', 'flip', this.listener.flip),
    );
  }

  /** @param {number} ply */
  #go(ply) {
    if (ply < 0 || ply > this.#length || ply === this.#ply) return;
    this.#ply = ply;
    this.listener.go(ply);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing =
      event.target instanceof Element && event.target.closest('input:not([type=checkbox]), select, dialog');
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const ply = { ArrowLeft: this.#ply - 1, ArrowRight: this.#ply + 1, Home: 0, End: this.#length }[
      event.key
    ];
    if (event.key === 'f') this.listener.flip();
    if (ply === undefined) return;
    event.preventDefault();
    this.#go(ply);
  }
}
