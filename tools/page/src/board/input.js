import { place } from './art.js';

/** @import { Board } from './board.js' */

/** @type {Record<string, import('./layout.js').Point>} */
const ARROW_KEYS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

const DRAG_PIXELS = 8;

/** @param {Event} event */
const squareOf = (event) => (event.target instanceof HTMLElement ? event.target.dataset.square : undefined);

/** @param {Board} board */
function listenToDrags(board) {
  const { element, listener } = board;
  /** @type {{square: string, start: PointerEvent, piece?: SVGElement | null} | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  const pointOf = (event) => {
    const box = element.getBoundingClientRect();
    const scale = board.layout.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    const dragged = drag?.piece;
    drag = null;
    if (dragged)
      listener.release(event.type === 'pointerup' ? board.layout.squareAt(pointOf(event)) : undefined);
  };

  element.addEventListener('pointerdown', (start) => {
    const square = squareOf(start);
    drag =
      square && start.button === 0 && board.picture.draggable?.includes(square) ? { square, start } : null;
  });
  element.addEventListener('pointermove', (event) => {
    if (!drag || event.buttons === 0) return;
    if (!drag.piece) {
      if (Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) < DRAG_PIXELS)
        return;
      element.setPointerCapture(event.pointerId); // which also keeps the release from being a click on a square
      listener.grab(drag.square);
    }
    if (!drag.piece?.isConnected) drag.piece = board.raise(drag.square);
    if (drag.piece) place(drag.piece, pointOf(event));
  });
  element.addEventListener('pointerup', end);
  element.addEventListener('pointercancel', end);
}

/** Clicks, drags and keys. @param {Board} board */
export function listenToBoard(board) {
  const { element, listener } = board;
  listenToDrags(board);
  // A click leaves the focus off the board, so that the arrow keys still step through the moves.
  element.addEventListener('mousedown', (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  element.addEventListener('click', (event) => {
    const square = squareOf(event);
    if (square) listener.tap(square);
  });
  element.addEventListener('keydown', (event) => {
    const direction = ARROW_KEYS[event.key];
    const square = squareOf(event);
    if (!direction || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    if (square) return board.focus(board.layout.neighbour(square, direction));
    const next = direction.x + direction.y > 0 ? event.target.nextSibling : event.target.previousSibling;
    if (next instanceof HTMLElement) next.focus();
  });
}
