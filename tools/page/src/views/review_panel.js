import { fetchScene, Latest, lineOf, runJob } from '../api.js';
import { h, refill, svg } from '../dom.js';
import { countText, firstShare, GAMES, scoreText, SIDES } from '../games.js';
import { Trouble } from '../trouble.js';
import { button, prose } from '../widgets.js';
import { explanationsOf, ReasonLine } from './reason_line.js';

/** @import { TreeNode } from '../study/tree.js' */
/** @import { Line, Review, ReviewNote, Side } from '../types.js' */
/** @import { AnalysisView } from './analysis.js' */
/** @import { Explanation } from './reason_line.js' */

/** @typedef {ReviewNote & {node: TreeNode, side: Side}} Judged */

/** @type {Record<string, {sign: string, words: string, noun?: string}>} */
const JUDGEMENTS = {
  best: { sign: '✓', words: 'is the best move' },
  good: { sign: '', words: 'is a good move' },
  inaccuracy: { sign: '?!', words: 'is an inaccuracy', noun: 'Inaccuracies' },
  mistake: { sign: '?', words: 'is a mistake', noun: 'Mistakes' },
  blunder: { sign: '??', words: 'is a blunder', noun: 'Blunders' },
  'missed-win': { sign: '#?', words: 'misses a forced win', noun: 'Missed wins' },
};

const GRAPH = { width: 300, height: 64 };

/** @param {ReviewNote} review */
const isFault = ({ judgement }) => JUDGEMENTS[judgement].noun !== undefined;

/** @param {string} judgement */
const badge = (judgement) =>
  h('span', { class: `badge ${judgement}`, title: judgement }, JUDGEMENTS[judgement].sign);

/** @param {TreeNode} node */
export const badgeFor = ({ notes: { review } }) =>
  review && JUDGEMENTS[review.judgement].sign ? badge(review.judgement) : null;

/** The review of the line on view: a graph of its score, and a word on each move. */
export class ReviewPanel {
  #work = h('div');
  #findings = h('div');
  #trouble = new Trouble();
  /** @type {TreeNode | null} The move for which the user looks for a better one. */
  #fault = null;
  /** @type {ReasonLine | null} */
  #reason = null;
  element = h('div', { class: 'review' }, this.#work, this.#trouble.element, this.#findings);

  /** @param {AnalysisView} view */
  constructor(view) {
    this.view = view;
    this.names = GAMES[view.scene.game];
    this.reviewing = new Latest(view.signal);
  }

  /** The engine then keeps its opinion to itself. */
  get trying() {
    return this.#fault !== null && this.#fault.parent === this.view.node;
  }

  get #shown() {
    return this.#reason?.onView ? this.#reason : null;
  }

  /** In place of the engine's. */
  arrows() {
    return this.#shown?.arrows();
  }

  prompt() {
    const { move, notes } = this.view.node;
    if (this.trying) return `Find a better move than ${this.#fault?.move}.`;
    if (this.#shown) return this.#shown.text;
    return notes.review && isFault(notes.review)
      ? `${move} ${JUDGEMENTS[notes.review.judgement].words}.`
      : undefined;
  }

  /** On a phone this panel is far below the board, so its main buttons stand there too. */
  actions() {
    const { node } = this.view;
    const shown = this.#shown;
    if (shown) {
      const back = () => {
        this.#reason = null;
        return this.view.go(shown.fault);
      };
      return [shown.playButton(), button('Back', 'undo', back, { class: 'button small' })];
    }
    const { review } = node.notes;
    if (!review || !isFault(review) || this.trying) return [];
    const first = explanationsOf(review).find(({ line }) => line.length > 0);
    const why =
      first && button('Why?', null, () => this.#explain(node, first), { class: 'button small phone-only' });
    return [why, this.#retryButton(node, 'phone-only')];
  }

  /** @param {TreeNode} fault @param {Explanation} explanation */
  #explain(fault, explanation) {
    return this.view.table.run(async () => {
      const signal = this.view.loading.start();
      const reason = await ReasonLine.load(this.view, fault, explanation);
      signal.throwIfAborted();
      this.#reason = reason;
      await this.view.visit(reason.path.slice(0, reason.keyPly));
      scrollTo(0, 0);
    });
  }

  /** @param {TreeNode} node @param {string} kind */
  #retryButton(node, kind) {
    const retry = () => {
      this.#fault = node;
      this.#reason = null;
      return node.parent && this.view.go(node.parent);
    };
    return button('Try it again', null, retry, { class: `button small ${kind}` });
  }

  /** Reviews the whole line on view. */
  run() {
    const path = this.view.node.end().path();
    return this.#trouble.run(() => this.#review(path, lineOf(this.view.study.start, path)));
  }

  /** Reviews one move, and those before it only if a repetition could matter. @param {TreeNode} node */
  judge(node) {
    const whole = lineOf(this.view.study.start, node.path());
    const review = async () => {
      const { frames } = await fetchScene(whole);
      const seen = frames.map(({ side, pieces }) => JSON.stringify([side, pieces]));
      const alone = { ...whole, position: frames.at(-2)?.position ?? undefined, moves: [node.move] };
      await this.#review(whole.moves, new Set(seen).size < seen.length ? whole : alone);
    };
    if (!node.notes.review) this.#trouble.run(review);
  }

  /** @param {string[]} path @param {Line} line The same moves, or the last of them. */
  async #review(path, line) {
    const signal = this.reviewing.start();
    const progress = h('progress', { 'aria-label': 'Review' });
    /** @param {{done: number, total: number}} step */
    const advance = ({ done, total }) => (progress.value = done / total);
    refill(
      this.#work,
      h('p', { class: 'muted' }, `Reviewing ${countText(line.moves.length, 'move')}…`),
      progress,
    );
    /** @type {Review} */
    const { moves, complete, book } = await runJob('review', line, signal, advance).finally(
      () => signal.aborted || refill(this.#work),
    );
    const exit = (book?.number ?? 0) - 1 - (line.moves.length - moves.length);
    const notes = moves.map(({ judgement, score, best_score, better, reasons }, index) => ({
      review: {
        judgement,
        score,
        best_score,
        better: better.move,
        reasons,
        book: index === exit ? book?.best : undefined,
      },
    }));
    const deleted = this.view.study.root.nearest(path).ply < path.length;
    if (!deleted && notes.length > 0) this.view.edit({ kind: 'line', path, notes });
    const reach =
      moves.length > 0 ? `after the last ${countText(moves.length, 'move')}` : 'before it judged a move';
    if (!complete) this.#trouble.say(`The review ran out of time ${reach}.`);
  }

  show() {
    const { node, proofs } = this.view;
    if (!this.trying) this.#fault = null;
    this.#reason = this.#shown;
    const end = (this.#reason?.fault ?? node).end();
    const judged = end
      .trail()
      .flatMap((step) =>
        step.parent && step.notes.review
          ? { ...step.notes.review, node: step, side: proofs.sideAt(step.parent) }
          : [],
      );
    if (judged.length === 0) return refill(this.#findings);
    refill(
      this.#findings,
      this.#comment(this.#reason?.fault ?? node),
      this.#graph(judged, end.ply),
      this.#bookExit(judged),
      this.#tally(judged),
    );
  }

  /** @param {Judged[]} judged @param {number} plies */
  #graph(judged, plies) {
    const { width, height } = GRAPH;
    const step = width / (plies + 0.5);
    const points = judged.map((move) => ({
      ...move,
      x: step * move.node.ply,
      y: 5 + (height - 10) * (1 - firstShare(move.score, move.side)),
    }));
    const outline = `M${points[0].x - step} ${height}V${height / 2}${points.map(({ x, y }) => `L${x} ${y}`).join('')}h${step / 2}V${height}z`;
    /** @param {Event} event */
    const onclick = (event) => {
      const box = graph.getBoundingClientRect();
      const { clientX } = /** @type {MouseEvent} */ (event);
      const at = ((clientX - box.left) * width) / box.width;
      this.view.go(
        points.reduce((one, two) => (Math.abs(two.x - at) < Math.abs(one.x - at) ? two : one)).node,
      );
    };
    const label = `${this.names.first}’s expected result after each move`;
    const graph = svg(
      'svg',
      { class: 'graph', viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label, onclick },
      svg('path', { class: 'area', d: outline }),
      svg('path', { class: 'axis', d: `M0 ${height / 2}H${width}` }),
      svg('path', { class: 'cursor', d: `M${step * this.view.node.ply} 0V${height}` }),
      points
        .filter(isFault)
        .map(({ x, y, judgement }) => svg('circle', { class: judgement, cx: x, cy: y, r: 4 })),
    );
    return graph;
  }

  /** @param {Judged[]} judged */
  #bookExit(judged) {
    const exit = judged.find(({ book }) => book !== undefined);
    const parent = exit?.node.parent;
    if (!exit || !parent) return null;
    const { book, node, side } = exit;
    const text = book
      ? `${this.names[side]} left the book at move ${node.ply} with ${node.move}. The book plays ${book}. `
      : `The game followed the book to its end, after move ${parent.ply}. `;
    const go = button('Go there', null, () => this.view.go(parent), { class: 'button small' });
    return h('p', { class: 'book-exit' }, prose(text), go);
  }

  /** Each count leads to the next such move. @param {Judged[]} judged */
  #tally(judged) {
    const faults = Object.entries(JUDGEMENTS).filter(([, { noun }]) => noun);
    const rows = faults.flatMap(([judgement, { noun }]) => [
      h('span', {}, badge(judgement), ' ', noun),
      ...SIDES.map((side) => {
        const moves = judged.filter((move) => move.side === side && move.judgement === judgement);
        const label = `${noun} by ${this.names[side]}: ${moves.length}`;
        const next = () => moves.find(({ node }) => node.ply > this.view.node.ply) ?? moves[0];
        const onclick = () => this.view.go(next().node);
        return h(
          'button',
          { type: 'button', disabled: !moves.length, 'aria-label': label, onclick },
          moves.length,
        );
      }),
    ]);
    const heads = SIDES.map((side) => h('strong', {}, this.names[side]));
    return h('div', { class: 'tally' }, h('span'), heads, rows);
  }

  /** @param {TreeNode} node */
  #comment(node) {
    const small = { class: 'button small' };
    const fault = this.#fault ?? node;
    const { parent } = fault;
    const { review } = fault.notes;
    if (!review || !parent)
      return h('p', { class: 'comment muted' }, 'Step through the moves, or click the graph.');
    const better = button('Better move', null, () => this.view.branch(parent, [review.better]), small);
    if (this.trying)
      return h('div', { class: 'comment' }, h('p', {}, this.prompt()), h('div', { class: 'row' }, better));
    const { words, noun } = JUDGEMENTS[review.judgement];
    const reasons = explanationsOf(review).map((explanation) =>
      h(
        'p',
        { class: 'reason' },
        prose(explanation.text),
        ' ',
        explanation.line.length > 0 && button('Show', null, () => this.#explain(node, explanation), small),
      ),
    );
    return h(
      'div',
      { class: 'comment' },
      h(
        'p',
        {},
        h('strong', {}, node.move),
        ` ${words}: ${scoreText(review.score).toLowerCase()} for ${this.names[this.view.proofs.sideAt(parent)]}`,
        noun ? `, against ${scoreText(review.best_score).toLowerCase()} after the best.` : '.',
      ),
      reasons,
      noun && h('div', { class: 'row' }, this.#retryButton(node, ''), better),
    );
  }
}
