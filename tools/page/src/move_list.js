import { h, refill } from './dom.js';
import { resultText } from './games.js';
import { iconButton } from './widgets.js';

/** @import { Child } from './dom.js' */
/** @import { TreeNode } from './study/tree.js' */
/** @import { Frame } from './types.js' */

/**
 * @typedef {object} MoveListener
 * @property {(node: TreeNode) => unknown} go
 * @property {() => unknown} flip
 * @property {(move: string) => Promise<boolean>} type Says whether the move was played.
 * @property {(node: TreeNode) => Child} [decorate]
 */

/** Deeper variations are not indented further. */
const MOST_INDENTS = 5;

/** A tree of moves, with buttons and keys that step through it. */
export class MoveList {
  list = h('div', { class: 'moves', role: 'group', 'aria-label': 'Moves' });
  /** @type {Map<TreeNode, HTMLElement>} */
  #cells = new Map();
  /** @type {TreeNode | null} */
  #current = null;
  /** @type {unknown} */
  #drawn = null;
  #steps = [
    iconButton('First position', 'first', () => this.#step('Home')),
    iconButton('Previous move', 'back', () => this.#step('ArrowLeft')),
    iconButton('Next move', 'forward', () => this.#step('ArrowRight')),
    iconButton('Last position', 'last', () => this.#step('End')),
  ];

  /** @param {Frame} start @param {AbortSignal} signal @param {MoveListener} listener */
  constructor(start, signal, listener) {
    this.start = start;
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
      const typed = input.value;
      input.value = '';
      if (typed.trim() && !(await listener.type(typed))) input.value ||= typed;
    };
    const steps = h(
      'div',
      { class: 'steps' },
      this.#steps,
      iconButton('Turn the board', 'flip', listener.flip),
    );
    this.stepper = h('div', { class: 'stepper' }, steps, h('form', { onsubmit }, input));
    addEventListener('keydown', (event) => this.#press(event), { signal });
  }

  /** @param {TreeNode} node @param {unknown} version The list is drawn again only when this changes. */
  show(node, version) {
    if (version !== this.#drawn) {
      const [root] = node.trail();
      this.#drawn = version;
      this.#cells.clear();
      const blank = root.children.length === 0 && h('p', { class: 'muted' }, 'No moves yet');
      refill(this.list, this.#remarks(root), blank, this.#line(root.children[0], 0));
    }
    this.#mark(node);
  }

  /** The number of the move that leads to a node. @param {TreeNode} node */
  numberOf(node) {
    return (this.start.count ?? 0) + node.ply;
  }

  /** @param {TreeNode | undefined} first @param {number} depth @returns {Child[]} */
  #line(first, depth) {
    /** @type {Child[]} */
    const parts = [];
    for (let node = first; node; node = node.children[0]) {
      parts.push(this.#cell(node), ...this.#remarks(node));
      const [main, ...others] = node.parent?.children ?? [];
      if (main !== node) continue;
      const kind = depth < MOST_INDENTS ? 'variation indented' : 'variation';
      for (const other of others) parts.push(h('div', { class: kind }, this.#line(other, depth + 1)));
    }
    return parts;
  }

  /** @param {TreeNode} node */
  #cell(node) {
    const bySecond = (node.ply % 2 === 0) === (this.start.side === 'first');
    const cell = h(
      'button',
      { type: 'button', class: bySecond ? 'second' : 'first', tabindex: -1, onclick: () => this.#go(node) },
      h('small', {}, this.numberOf(node)),
      ' ',
      h('span', {}, node.move),
      this.listener.decorate?.(node),
    );
    this.#cells.set(node, cell);
    return cell;
  }

  /** @param {TreeNode} node */
  #remarks({ notes: { comment, ending } }) {
    return [
      !!comment && h('p', { class: 'remark' }, comment),
      ending && h('p', { class: 'result' }, resultText(ending.result)),
    ];
  }

  /** @param {TreeNode} node */
  #mark(node) {
    const focused = this.list.contains(document.activeElement);
    for (const cell of this.list.querySelectorAll('[aria-current], [tabindex="0"]')) {
      cell.removeAttribute('aria-current');
      cell.setAttribute('tabindex', '-1');
    }
    this.#current = node;
    node.follow();
    const cell = this.#cells.get(node);
    const stop = cell ?? this.#cells.get(node.children[0]);
    cell?.setAttribute('aria-current', 'true');
    stop?.setAttribute('tabindex', '0');
    if (focused) stop?.focus({ preventScroll: true });
    requestAnimationFrame(() =>
      this.list.scrollTo(0, cell ? cell.offsetTop - this.list.clientHeight / 2 : 0),
    );
    this.#steps.forEach((step, index) =>
      step.setAttribute('aria-disabled', String(!(index < 2 ? node.parent : node.next))),
    );
  }

  /** @param {TreeNode | null | undefined} node */
  #go(node) {
    if (!node || node === this.#current) return;
    this.#mark(node);
    this.listener.go(node);
  }

  /** Says whether the key is one that steps. @param {string} key */
  #step(key) {
    const node = this.#current;
    if (!node) return false;
    const siblings = node.parent?.children ?? [];
    /** @type {Record<string, () => TreeNode | null | undefined>} */
    const targets = {
      Home: () => node.trail()[0],
      End: () => node.end(),
      ArrowLeft: () => node.parent,
      ArrowRight: () => node.next,
      ...(siblings.length > 1 && {
        ArrowUp: () => siblings[siblings.indexOf(node) - 1],
        ArrowDown: () => siblings[siblings.indexOf(node) + 1],
      }),
    };
    this.#go(targets[key]?.());
    return key in targets;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing =
      event.target instanceof Element &&
      event.target.closest('input:not([type=checkbox]), textarea, select, dialog');
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === 'f') this.listener.flip();
    if (this.#step(event.key)) event.preventDefault();
  }
}
