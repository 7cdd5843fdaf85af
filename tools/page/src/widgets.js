import { h, svg } from './dom.js';

/** @import { Attributes, Child } from './dom.js' */

const ICONS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  forward: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  search: 'M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0M15.5 15.5L21 21',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  swap: 'M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4',
  bounce: 'M2 9c4 0 7 3 8 10 1-8 5-12 11-13M17 3l4 3-3 4M6 22h8',
  punch: 'M12 2v11M8 9l4 4 4-4M4 14l3 3M20 14l-3 3M7 21h10',
  check: 'M4 13l5 5L20 6',
  up: 'M12 20V4M5 11l7-7 7 7',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  open: 'M3 19V5h6l2 3h10v11z',
  chart: 'M3 4v16h18M7 15l4-6 4 4 5-7',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  theme: 'M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z',
  warning: 'M12 3l10 18H2zM12 10v5M12 18v.1',
  person: 'M16 8a4 4 0 11-8 0 4 4 0 018 0M4 21c0-8 16-8 16 0',
  computer: 'M6 6h12v12H6zM10 10h4v4h-4zM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4',
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: ICONS[name] }));

/** @param {string} label @param {IconName | null} name @param {() => unknown} act @param {Attributes} more */
export const button = (label, name, act, more = {}) =>
  h('button', { type: 'button', class: 'button', onclick: () => act(), ...more }, name && icon(name), label);

/** @param {string} label @param {IconName} name @param {() => unknown} act @param {Attributes} more */
export const iconButton = (label, name, act, more = {}) =>
  button('', name, act, { class: 'button plain', 'aria-label': label, title: label, ...more });

/** @param {string} label @param {IconName | null} name @param {string} href @param {Attributes} more */
export const link = (label, name, href, more = {}) =>
  h('a', { class: 'button', href, ...more }, name && icon(name), label);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const input = h('input', { type: 'checkbox', role: 'switch', checked });
  input.addEventListener('change', () => change(input.checked));
  return h('label', { class: 'toggle' }, input, label);
}

/** Text in which no move breaks across lines. @param {string} text */
export const prose = (text) =>
  text
    .split(/(\S{1,12}-\S{1,12})/)
    .map((part, index) => (index % 2 ? h('span', { class: 'whole' }, part) : part));

let groups = 0;

/**
 * A row of radio buttons.
 * @template {string | number} T
 * @param {string} label @param {[T, Child | Child[]][]} options @param {T} chosen @param {(value: T) => unknown} change
 */
export function segments(label, options, chosen, change) {
  const name = `group-${++groups}`;
  const radios = options.map(([value, text]) =>
    h(
      'label',
      {},
      h('input', { type: 'radio', name, checked: value === chosen, onchange: () => change(value) }),
      text,
    ),
  );
  return h('fieldset', {}, h('legend', {}, label), h('div', { class: 'segments' }, radios));
}

/** @param {string} text */
export function toast(text) {
  const note = h('p', {}, text);
  document.querySelector('.toasts')?.replaceChildren(note);
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}

/** @param {string} title @param {(Child | Child[])[]} content */
export function openDialog(title, ...content) {
  const dialog = h('dialog', { 'aria-label': title });
  dialog.addEventListener('close', () => {
    const main = dialog.closest('main');
    dialog.remove();
    if (document.activeElement === document.body) main?.focus({ preventScroll: true });
  });
  const close = iconButton('Close', 'close', () => dialog.close());
  dialog.append(
    h('div', { class: 'stack' }, h('div', { class: 'spread' }, h('h2', {}, title), close), ...content),
  );
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} question @param {string} verb @param {() => unknown} act */
export function confirmFirst(question, verb, act) {
  const agree = () => {
    dialog.close();
    return act();
  };
  const yes = button(verb, null, agree, { class: 'button primary' });
  const no = button('Cancel', null, () => dialog.close());
  const dialog = openDialog(question, h('div', { class: 'row' }, yes, no));
}
