import { Latest, lineOf, runJob } from '../api.js';
import { fill, h, refill, svg } from '../dom.js';
import { countText, firstShare, GAMES, scoreText, SIDES } from '../games.js';
import { button } from '../widgets.js';

/** @import { GameName, Line, Review } from '../types.js' */

/** @type {Record<string, {sign: string, words: string, noun?: string}>} */
const JUDGEMENTS = {
  best: { sign: '✓', words: 'is the best move' },
  good: { sign: '', words: 'is a good move' },
  inaccuracy: { sign: '?!', words: 'is an inaccuracy', noun: 'Inaccuracies' },
  mistake: { sign: '?', words: 'is a mistake', noun: 'Mistakes' },
  blunder: { sign: '??', words: 'is a blunder', noun: 'Blunders' },
  'missed-win': { sign: '#?', words: 'misses a forced win', noun: 'Missed wins' },
};

const GRAPH = { width: 360, height: 64 };

/** @param {string} judgement */
const badge = (judgement) =>
  h('span', { class: `badge ${judgement}`, title: judgement }, JUDGEMENTS[judgement].sign);

/** The review of a game: a graph of its score, and a word on each move. */
export class ReviewPanel {
  /** @type {Review | null} */
  #review = null;
  element = h('div', { class: 'review', hidden: true });

  /**
   * @param {GameName} game @param {AbortSignal} signal
   * @param {{go: (ply: number) => unknown, branch: (ply: number, move: string) => unknown}} listener
   */
  constructor(game, signal, listener) {
    this.names = GAMES[game];
    this.listener = listener;
    this.reviewing = new Latest(signal);
  }

  /** @param {Line} line */
  async run(line) {
    const progress = h('progress', { 'aria-label': 'Review' });
    /** @param {{done: number, total: number}} step */
    const advance = ({ done, total }) => (progress.value = done / total);
    this.#review = null;
    this.element.hidden = false;
    fill(
      this.element,
      h('p', { class: 'muted' }, `Reviewing ${countText(line.moves.length, 'move')}…`),
      progress,
    );
    this.#review = await runJob('review', lineOf(line), this.reviewing.start(), advance);
  }

  /** @param {number} index */
  badgeFor(index) {
    const judgement = this.#review?.moves[index]?.judgement;
    return judgement && JUDGEMENTS[judgement].sign ? badge(judgement) : null;
  }

  /** @param {number | null} ply Null away from the moves of the game. */
  show(ply) {
    const review = this.#review;
    if (review)
      refill(
        this.element,
        this.#graph(review, ply),
        this.#tally(review, ply ?? 0),
        ply !== null && this.#comment(review, ply),
      );
  }

  /** @param {Review} review @param {number | null} ply */
  #graph({ moves }, ply) {
    const { width, height } = GRAPH;
    const step = width / (moves.length + 0.5);
    const points = moves.map((move, index) => ({
      x: step * (index + 1),
      y: 5 + (height - 10) * (1 - firstShare(move.score, move.side)),
    }));
    const outline = `M0 ${height}V${height / 2}${points.map(({ x, y }) => `L${x} ${y}`).join('')}H${width}V${height}z`;
    return svg(
      'svg',
      {
        class: 'graph',
        viewBox: `0 0 ${width} ${height}`,
        role: 'img',
        'aria-label': `${this.names.first}’s expected result after each move`,
      },
      svg('path', { class: 'area', d: outline }),
      svg('path', { class: 'axis', d: `M0 ${height / 2}H${width}` }),
      ply !== null && svg('path', { class: 'cursor', d: `M${step * ply} 0V${height}` }),
      points.map(
        ({ x, y }, index) =>
          JUDGEMENTS[moves[index].judgement].noun !== undefined &&
          svg('circle', { class: moves[index].judgement, cx: x, cy: y, r: 4 }),
      ),
      points.map(({ x }, index) =>
        svg('rect', { x: x - step / 2, width: step, height, onclick: () => this.listener.go(index + 1) }),
      ),
    );
  }

  /** Each count leads to the next such move. @param {Review} review @param {number} ply */
  #tally({ moves }, ply) {
    const faults = Object.entries(JUDGEMENTS).filter(([, { noun }]) => noun);
    const rows = SIDES.map((side) => {
      const counts = faults.map(([judgement, { noun }]) => {
        const plies = moves.flatMap((move, index) =>
          move.side === side && move.judgement === judgement ? [index + 1] : [],
        );
        const label = `${noun} by ${this.names[side]}: ${plies.length}`;
        const onclick = () => this.listener.go(plies.find((next) => next > ply) ?? plies[0]);
        return h(
          'button',
          { type: 'button', disabled: plies.length === 0, 'aria-label': label, title: label, onclick },
          badge(judgement),
          plies.length,
        );
      });
      return h('div', {}, h('strong', {}, this.names[side]), counts);
    });
    return h('div', { class: 'tally' }, rows);
  }

  /** @param {Review} review @param {number} ply */
  #comment({ moves, complete }, ply) {
    const move = moves[ply - 1];
    if (!move)
      return h(
        'p',
        { class: 'muted' },
        complete || ply === 0
          ? 'Step through the moves, or click the graph.'
          : 'The review ran out of time before this move.',
      );
    const { words, noun } = JUDGEMENTS[move.judgement];
    const better = button(move.better.move, null, () => this.listener.branch(ply - 1, move.better.move), {
      class: 'button small',
    });
    const advice = noun ? [' Better: ', better, ` (${scoreText(move.best_score).toLowerCase()})`] : [];
    return h(
      'p',
      { class: 'comment' },
      h('strong', {}, move.move),
      ` ${words} (${scoreText(move.score).toLowerCase()}).`,
      advice,
    );
  }
}
