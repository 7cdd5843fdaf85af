import { h } from '../src/dom.js';

/** A line above every view, which stays until it is hidden. */
export class Notice {
  #element = h('aside', { class: 'notice', role: 'status' });
  #text = '';

  /** @param {string} text @param {HTMLElement} action */
  show(text, action) {
    if (text === this.#text) return;
    this.#text = text;
    this.#element.replaceChildren(h('p', {}, text), action);
    document.querySelector('main')?.before(this.#element);
  }

  hide() {
    this.#text = '';
    this.#element.remove();
  }
}
