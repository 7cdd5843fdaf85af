import { marked } from '../board/picker.js';

/** @import { GameName, Pieces } from '../types.js' */
/** @typedef {Parameters<typeof import('../board/art.js').diagram>[1]} Figure */

/** @param {string} text As in "a1:3 b1:2". @returns {Pieces} */
const at = (text) => Object.fromEntries(text.split(' ').map((entry) => entry.split(':')));

/** @param {string} text The series of a route, as in "c1 d1, d1 d2". @returns {import('../board/art.js').Path} */
const arrows = (text, dashed = false) => ({
  route: text.split(', ').map((series) => series.split(' ')),
  kind: 'best',
  dashed,
});

const HOME_ROW = 'a1:3 b1:2 c1:1 d1:1 e1:2 f1:3';

/** @type {Record<GameName, Figure>} */
export const COVERS = {
  gyges: {
    pieces: at('b2:2 c3:1 d3:3 e2:1 a4:3 f3:2'),
    paths: [arrows('b2 b3 c3, c3 d3, d3 d4 e4 f4')],
    rows: ['a2', 'a4'],
  },
  rushi: {
    pieces: at('a2:first-north c2:first-cross d3:first-x b4:second-x e4:second-south f3:second-cross'),
    marks: marked(['c4', 'e2', 'c3', 'b2', 'd2', 'a3'], 'landing'),
    rows: ['a2', 'a4'],
  },
};

/** @type {Record<GameName, {title: string, text: string, figure: Figure}[]>} */
export const LESSONS = {
  gyges: [
    {
      title: 'Set up',
      text: 'South places two rings of each size on its first two rows, and then North does. South moves first. A careless set-up can lose at once, so take a suggestion at first.',
      figure: {
        pieces: at('a1:3 c1:1 e1:2 b2:2 d2:3 f2:1'),
        marks: marked(['b1', 'd1', 'f1', 'a2', 'c2', 'e2'], 'zone'),
        rows: ['goal-first', 'a2'],
      },
    },
    {
      title: 'Play from your nearest row',
      text: 'Nobody owns a ring. You may play any ring in the row nearest to you, or in the next row if all of those are stuck.',
      figure: {
        pieces: at('b2:2 e2:1 c3:3 f3:2 a4:1'),
        marks: marked(['b2', 'e2'], 'movable'),
        rows: ['a1', 'a3'],
      },
    },
    {
      title: 'Jump its size',
      text: 'A ring jumps exactly as many steps as its size, along rows and files. It may turn, but never passes over a ring or travels the same line twice in a move.',
      figure: {
        pieces: at(HOME_ROW),
        paths: [arrows('a1 a2 a3 b3'), arrows('e1 e2 d2')],
        rows: ['a1', 'a3'],
      },
    },
    {
      title: 'Bounce',
      text: 'If you land on a ring, you may jump on by that ring’s size. Bounces chain, and can carry a small ring across the whole board.',
      figure: {
        pieces: at('a1:1 b1:2 c2:3 f1:2'),
        paths: [arrows('a1 b1, b1 b2 c2, c2 c3 d3 e3')],
        rows: ['a1', 'a3'],
      },
    },
    {
      title: 'Or punch',
      text: 'Instead of bouncing, take that ring’s square and put it on any empty square, but not beyond your opponent’s nearest row.',
      figure: {
        pieces: at('b1:2 c2:3 e1:1'),
        paths: [arrows('b1 b2 c2'), arrows('c2 f3', true)],
        marks: marked(['f3'], 'drop'),
        rows: ['a1', 'a3'],
      },
    },
    {
      title: 'Enter the goal',
      text: 'You win when the last step of a jump enters your opponent’s goal, from any square of the row before it. The third occurrence of a position is a draw.',
      figure: {
        pieces: at('b5:1 c5:2 a6:3 e6:1 f6:2'),
        paths: [arrows('b5 c5, c5 c6 goal-second')],
        rows: ['a5', 'goal-second'],
      },
    },
  ],
  rushi: [
    {
      title: 'Pieces point',
      text: 'Every piece reaches one square only: a cross points at its four neighbours in the row and file, an X at the four diagonal ones, and an arrow at one. Blue’s pieces are square, and Green’s are round.',
      figure: {
        pieces: at('b3:first-cross e3:first-x'),
        marks: marked(['a3', 'c3', 'b2', 'b4', 'd2', 'd4', 'f2', 'f4'], 'landing'),
        rows: ['a2', 'a4'],
      },
    },
    {
      title: 'Place, and take up',
      text: 'Put the piece in your hand on an empty square that one of your pieces points at. Then take a piece that points there into your hand.',
      figure: {
        pieces: at('hand-first:first-x b1:first-cross e1:first-north'),
        paths: [arrows('hand-first b2'), arrows('b1 hand-first', true)],
        marks: marked(['b2'], 'landing'),
        rows: ['hand-first', 'a2'],
      },
    },
    {
      title: 'Aim your arrows',
      text: 'Each time you put an arrow on the board, you choose which of the four ways it faces.',
      figure: {
        pieces: at('a3:first-north b2:first-east d3:first-south f3:first-west'),
        marks: marked(['a4', 'c2', 'd2', 'e3'], 'landing'),
        rows: ['a2', 'a4'],
      },
    },
    {
      title: 'Swap',
      text: 'Instead of placing, you may exchange the piece in hand with one of yours on the board, but not on two turns in a row. With no move at all, you pass.',
      figure: {
        pieces: at('hand-first:first-cross e2:first-west b1:first-x'),
        paths: [arrows('hand-first e2', true)],
        marks: marked(['e2'], 'target'),
        rows: ['hand-first', 'a2'],
      },
    },
    {
      title: 'Lock six to win',
      text: 'A piece that is placed on your opponent’s back row is turned over and locked. The first side with six locked pieces wins.',
      figure: {
        pieces: at(
          'a5:first-locked b5:first-locked c5:first-locked e5:first-locked f5:first-locked d4:first-north b3:second-x',
        ),
        paths: [arrows('d4 d5')],
        rows: ['a3', 'a5'],
      },
    },
    {
      title: 'Clear your back row',
      text: 'You cannot block for ever. The moves of both sides are counted together. After move 89 you are warned, and from move 100 on you lose if a piece of yours is on your own back row.',
      figure: {
        pieces: at(
          'c1:first-cross a1:second-locked b1:second-locked e1:second-locked c2:second-south e3:first-x',
        ),
        marks: marked(['c1'], 'danger'),
        rows: ['a1', 'a3'],
      },
    },
  ],
};
