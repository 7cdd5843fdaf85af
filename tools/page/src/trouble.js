import { ApiError, isAbort, reasonOf } from './api.js';
import { h, refill } from './dom.js';
import { button } from './widgets.js';

const BAD_REQUEST = 400;

/** The place where a task's failure is told, with a way to try again. */
export class Trouble {
  element = h('div', { class: 'trouble', role: 'alert' });

  /**
   * Resolves to false if the task failed.
   * @param {() => unknown} task @param {string} [lead] What the failure means to the user.
   */
  async run(task, lead) {
    this.clear();
    try {
      await task();
      return true;
    } catch (error) {
      if (isAbort(error)) return true;
      if (error instanceof TypeError) console.error(error);
      const hopeless = error instanceof ApiError && error.status === BAD_REQUEST;
      const retry = button('Retry', 'undo', () => this.run(task, lead), { class: 'button small' });
      refill(this.element, h('p', {}, lead && `${lead} `, reasonOf(error)), !hopeless && retry);
      return false;
    }
  }

  /** @param {string} text */
  say(text) {
    refill(this.element, h('p', {}, text));
  }

  clear() {
    refill(this.element);
  }
}
