/** @typedef {Node | string | number | false | null | undefined} Child Text always becomes a text node. */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (name.startsWith('aria-') && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Like `fill`, but keyboard focus stays on the control of the same name, or else on the card around it.
 * @param {Element} element @param {(Child | Child[])[]} children
 */
export function refill(element, ...children) {
  /** @param {Element} control */
  const nameOf = (control) => control.getAttribute('aria-label') ?? control.textContent;
  const focused = document.activeElement;
  const name = focused && element.contains(focused) ? nameOf(focused) : null;
  fill(element, ...children);
  if (name === null) return;
  const heir = [...element.querySelectorAll('button, a')].find((control) => nameOf(control) === name);
  const holder = heir?.matches(':not(:disabled)') ? heir : element.closest('.card, main');
  if (!(holder instanceof HTMLElement)) return;
  if (holder !== heir) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} fraction */
export const percent = (fraction) => `${100 * fraction}%`;

/** @param {number} milliseconds @returns {Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
