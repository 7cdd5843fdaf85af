/** @import { GameName } from '../types.js' */
/** @typedef {{x: number, y: number}} Point */

export const FILES = ['a', 'b', 'c', 'd', 'e', 'f'];
export const CELL = 100;
const MARGIN = 34;

const SHAPES = {
  gyges: { rows: 6, end: 'goal', endDepth: 112, endWidth: 3 * CELL },
  rushi: { rows: 5, end: 'hand', endDepth: 132, endWidth: CELL },
};

/** Where the squares of a board are drawn. Beyond each side's own row is its goal or its hand. */
export class Layout {
  /** @param {GameName} game @param {boolean} flipped With the second side at the bottom. */
  constructor(game, flipped = false) {
    const { rows, end, endDepth, endWidth } = SHAPES[game];
    this.game = game;
    this.flipped = flipped;
    this.rows = rows;
    this.endDepth = endDepth;
    this.endWidth = endWidth;
    this.width = FILES.length * CELL + 2 * MARGIN;
    this.height = rows * CELL + 2 * endDepth;
    this.grid = Array.from({ length: rows }, (_, row) => FILES.map((file) => `${file}${row + 1}`));
    this.ends = [`${end}-first`, `${end}-second`];
    this.squares = [...this.grid.flat(), ...this.ends];
  }

  /** @param {string} square @returns {Point} */
  centre(square) {
    const end = this.ends.indexOf(square);
    const beyond = this.endDepth - CELL / 2 - (this.game === 'gyges' ? 0 : 14);
    const point =
      end >= 0
        ? { x: this.width / 2, y: end === 0 ? this.height - this.endDepth + beyond : this.endDepth - beyond }
        : {
            x: MARGIN + CELL * (FILES.indexOf(square[0]) + 0.5),
            y: this.height - this.endDepth - CELL * (Number(square[1]) - 0.5),
          };
    return this.flipped ? { x: this.width - point.x, y: this.height - point.y } : point;
  }

  /** @param {string} square */
  box(square) {
    const { x, y } = this.centre(square);
    const width = this.ends.includes(square) ? this.endWidth : CELL;
    return { x: x - width / 2, y: y - CELL / 2, width, height: CELL };
  }

  /** @param {Point} point */
  squareAt({ x, y }) {
    return this.squares.find((square) => {
      const box = this.box(square);
      return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    });
  }

  /** The nearest square in a direction of the screen. @param {string} square @param {Point} direction */
  neighbour(square, direction) {
    const from = this.centre(square);
    const ahead = this.squares.map((name) => {
      const { x, y } = this.centre(name);
      const along = (x - from.x) * direction.x + (y - from.y) * direction.y;
      const aside = Math.abs((x - from.x) * direction.y) + Math.abs((y - from.y) * direction.x);
      return { name, cost: along > 0 && (direction.y !== 0 || aside === 0) ? along + 2 * aside : Infinity };
    });
    return ahead.reduce((best, next) => (next.cost < best.cost ? next : best), {
      name: square,
      cost: Infinity,
    }).name;
  }
}
