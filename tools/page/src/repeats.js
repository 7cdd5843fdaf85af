// The first half of a double click changes what is under the pointer, so the second would choose something
// that nobody has seen. So would a key that is held down.

const MAY_REPEAT = '.steps, input, textarea, label, summary';

/** @param {Event} event */
function ignore(event) {
  if (event.target instanceof Element && event.target.closest(MAY_REPEAT)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeats() {
  addEventListener('click', (event) => event.detail > 1 && ignore(event), true);
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && ignore(event), true);
}
