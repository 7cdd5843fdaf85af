import { svg } from '../dom.js';
import { GAMES } from '../games.js';

/** @type {Record<string, {name: string, turns: number[]}>} The directions that a Rushi piece points in, in degrees. */
const KINDS = {
  cross: { name: 'cross', turns: [0, 90, 180, 270] },
  x: { name: 'X', turns: [45, 135, 225, 315] },
  arrow: { name: 'arrow', turns: [0] },
  north: { name: 'arrow facing north', turns: [0] },
  east: { name: 'arrow facing east', turns: [90] },
  south: { name: 'arrow facing south', turns: [180] },
  west: { name: 'arrow facing west', turns: [270] },
  locked: { name: 'locked piece', turns: [] },
};

/** @param {string} piece A ring's size, or a Rushi piece such as "first-cross". */
export function pieceName(piece) {
  const [side, kind] = piece.split('-');
  return kind
    ? `${GAMES.rushi[side === 'first' ? 'first' : 'second']} ${KINDS[kind].name}`
    : `ring of size ${piece}`;
}

/** As many bands as its size. @param {number} size */
function ringArt(size) {
  const radii = Array.from({ length: size }, (_, band) => 20.5 + 8 * (size - band));
  return svg(
    'g',
    { class: `ring size-${size}` },
    svg('circle', { class: 'shadow', r: radii[0] + 1, cy: 3.5 }),
    radii.map((r) => svg('circle', { class: 'band', r })),
    svg('circle', { class: 'hole', r: 17 }),
    svg('text', { y: 8 }, size),
  );
}

/** Blue's pieces are square and Green's round. @param {string} side @param {string} kind @param {boolean} flipped */
function tileArt(side, kind, flipped) {
  const shape = side === 'first' ? { size: 76, rx: 15 } : { size: 82, rx: 41 };
  /** @param {string} name @param {number} drop */
  const plate = (name, drop) =>
    svg('rect', {
      class: name,
      x: -shape.size / 2,
      y: drop - shape.size / 2,
      width: shape.size,
      height: shape.size,
      rx: shape.rx,
    });
  const { turns } = KINDS[kind];
  const d =
    kind === 'arrow'
      ? 'M0 14V-15M-10-5L0-15 10-5'
      : turns.length === 1
        ? 'M0 23V-23M-15-8L0-23 15-8'
        : 'M0 0V-27M-8-19L0-27 8-19';
  // An arrow in hand has no facing, and is drawn towards the opponent.
  const turned = flipped !== (kind === 'arrow' && side === 'second') ? 180 : 0;
  return svg(
    'g',
    { class: `tile ${side} ${kind}` },
    plate('shadow', 4),
    plate('face', 0),
    turns.map((turn) => svg('path', { class: 'glyph', d, transform: `rotate(${turn + turned})` })),
    kind === 'arrow' && svg('circle', { class: 'dial', r: 28 }),
    kind === 'locked' && svg('path', { class: 'lock', d: 'M-13-3h26v20h-26zM-8-3v-7a8 8 0 0116 0v7M0 5v4' }),
  );
}

/** Drawn around the origin. @param {string} piece */
export function pieceArt(piece, flipped = false) {
  const [side, kind] = piece.split('-');
  return kind ? tileArt(side, kind, flipped) : ringArt(Number(piece));
}

/** @param {string} piece */
export const pieceIcon = (piece, flipped = false) =>
  svg(
    'svg',
    { class: 'piece-icon', viewBox: '-50 -50 100 100', 'aria-hidden': true },
    pieceArt(piece, flipped),
  );
