import { svg } from '../dom.js';
import { GAMES, SIDES } from '../games.js';
import { CELL, FILES } from './layout.js';
import { pieceArt } from './pieces.js';

/** @import { Layout, Point } from './layout.js' */
/** @import { Pieces, Route } from '../types.js' */

/** @typedef {'movable' | 'selected' | 'landing' | 'far' | 'target' | 'far-target' | 'drop' | 'zone' | 'left' | 'danger'} Mark */
/** @typedef {{route: Route, kind: 'last' | 'best' | 'other' | 'threat', dashed?: boolean, label?: string}} Path */

/** @param {Point} point */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {SVGElement} element @param {Point} point */
export function place(element, point) {
  element.style.transform = translation(point);
  return element;
}

/** @param {Point[]} points @returns {Keyframe[]} */
export const keyframes = (points) => points.map((point) => ({ transform: translation(point) }));

/** @param {{x: number, y: number, width: number, height: number}} box @param {number} by */
const inset = (box, by) => ({
  x: box.x + by,
  y: box.y + by,
  width: box.width - 2 * by,
  height: box.height - 2 * by,
});

/** Spots joined by the lines that a move travels. @param {Layout} layout */
function gygesGround(layout) {
  /** @param {string} from @param {string} to */
  const line = (from, to) => {
    const [start, end] = [layout.centre(from), layout.centre(to)];
    return svg('path', { class: 'line', d: `M${start.x} ${start.y}L${end.x} ${end.y}` });
  };
  const goals = SIDES.flatMap((side, index) => {
    const { x, y } = layout.centre(layout.ends[index]);
    return [
      svg('rect', { class: 'spot', ...inset(layout.box(layout.ends[index]), 14), rx: 36 }),
      svg('text', { class: 'caption', x, y: y + 6 }, `${GAMES.gyges[side]}’s goal`),
    ];
  });
  return [
    ...layout.grid.map((row) => line(row[0], row[row.length - 1])),
    ...FILES.map((file) => line(`${file}1`, `${file}${layout.rows}`)),
    ...layout.grid
      .flat()
      .map((square) => place(svg('circle', { class: 'spot', r: 30 }), layout.centre(square))),
    ...goals,
  ];
}

/** @param {Layout} layout */
function rushiGround(layout) {
  const tints = { 0: 'first', [layout.rows - 1]: 'second' };
  const cells = layout.grid.flatMap((row, index) =>
    row.map((square) =>
      svg('rect', { class: `spot ${tints[index] ?? ''}`, ...inset(layout.box(square), 3), rx: 10 }),
    ),
  );
  const hands = SIDES.flatMap((side, index) => {
    const { x, y } = layout.centre(layout.ends[index]);
    return [
      svg('rect', { class: 'spot hand', ...inset(layout.box(layout.ends[index]), 1), rx: 22 }),
      svg(
        'text',
        { class: 'caption before', x: x - 68, y: y + 12 * Math.sign(y - layout.height / 2) + 6 },
        `${GAMES.rushi[side]}’s hand`,
      ),
    ];
  });
  return [...cells, ...hands];
}

/** The empty board. @param {Layout} layout */
export function groundArt(layout) {
  const bottom = layout.height - layout.endDepth + 18;
  return svg(
    'g',
    {},
    svg('rect', { class: 'slab', width: layout.width, height: layout.height, rx: 22 }),
    layout.game === 'gyges' ? gygesGround(layout) : rushiGround(layout),
    layout.grid.map((row, index) =>
      svg('text', { class: 'coordinate', x: 19, y: layout.centre(row[0]).y + 6 }, index + 1),
    ),
    FILES.map((file) =>
      svg('text', { class: 'coordinate', x: layout.centre(`${file}1`).x, y: bottom }, file),
    ),
  );
}

/** @param {Layout} layout @param {string} square @param {Mark} mark */
export function markArt(layout, square, mark) {
  const box = layout.box(square);
  const name = `mark ${mark}`;
  if (box.width > CELL) return svg('rect', { class: `${name} goal`, ...inset(box, 14), rx: 36 });
  if (mark === 'drop')
    return place(svg('path', { class: name, d: 'M0-15L15 0 0 15-15 0z' }), layout.centre(square));
  const dot = mark === 'landing' ? 15 : mark === 'far' ? 10 : 0;
  if (!dot && layout.game === 'rushi') return svg('rect', { class: name, ...inset(box, 4), rx: 12 });
  const r = dot || (mark === 'zone' || mark === 'left' ? 30 : 49);
  return place(svg('circle', { class: name, r }), layout.centre(square));
}

/** @param {Point} from @param {Point} to @param {number} distance */
function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** One series as an arrow that leaves the middle of its first and last squares clear. @param {Point[]} points */
function arrowArt(points) {
  const [before, end] = points.slice(-2);
  const shaft = [towards(points[0], points[1], 24), ...points.slice(1, -1), towards(end, before, 40)];
  const tip = towards(end, before, 20);
  const angle = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const line = shaft.map(({ x, y }) => `${x},${y}`).join(' ');
  const transform = `translate(${tip.x} ${tip.y}) rotate(${angle})`;
  return ['halo', 'ink'].map((name) =>
    svg(
      'g',
      { class: name },
      svg('polyline', { points: line }),
      svg('path', { d: 'M0 0L-22-12V12z', transform }),
    ),
  );
}

/** @param {Layout} layout @param {Path} path */
export function pathArt(layout, { route, kind, dashed, label }) {
  const series = route.map((squares) => squares.map((square) => layout.centre(square)));
  const end = series.flat()[series.flat().length - 1];
  return svg(
    'g',
    { class: `path ${kind} ${dashed ? 'dashed' : ''}` },
    series.flatMap(arrowArt),
    label &&
      place(svg('g', { class: 'tag' }, svg('circle', { r: 14 }), svg('text', { y: 6 }, label)), {
        x: end.x + 30,
        y: end.y - 30,
      }),
  );
}

/** @param {Layout} layout @param {Pieces} pieces */
export const piecesArt = (layout, pieces) =>
  Object.entries(pieces).map(([square, piece]) =>
    place(svg('g', { 'data-at': square }, pieceArt(piece, layout.flipped)), layout.centre(square)),
  );

/**
 * A board that only shows, perhaps cut down to the rows between two squares.
 * @param {Layout} layout
 * @param {{pieces: Pieces, marks?: Record<string, Mark>, paths?: Path[], rows?: string[], label?: string}} picture
 */
export function diagram(layout, { pieces, marks = {}, paths = [], rows, label }) {
  const edges = rows?.map((square) => layout.centre(square).y) ?? [0, layout.height];
  const top = Math.max(0, Math.min(...edges) - 54);
  const height = Math.min(layout.height, Math.max(...edges) + 54) - top;
  return svg(
    'svg',
    {
      class: 'diagram',
      viewBox: `0 ${top} ${layout.width} ${height}`,
      role: 'img',
      'aria-label': label,
      'aria-hidden': !label,
    },
    groundArt(layout),
    Object.entries(marks).map(([square, mark]) => markArt(layout, square, mark)),
    piecesArt(layout, pieces),
    paths.map((path) => pathArt(layout, path)),
  );
}
