import { Latest, lastFrame, lineOf, runJob } from '../api.js';
import { h, pause, refill } from '../dom.js';
import { address, countText, GAMES } from '../games.js';
import { Trouble } from '../trouble.js';
import { button, link } from '../widgets.js';
import { basisText, rowScore } from './setup_rows.js';

/** @import { Exploration, ExploredMove } from '../types.js' */
/** @import { AnalysisView } from './analysis.js' */

const ROWS = 8;

/** Later, the panel shows only where the book still has moves. */
const OPENING_PLIES = 10;

/** Nothing is asked about a position that the user only steps through. */
const SETTLE_MILLISECONDS = 120;

/** @param {ExploredMove} row */
const recordText = ({ games, record }) =>
  record && `Your ${countText(games, 'game')}: ${record.wins} won, ${record.losses} lost`;

/** The book's choices in the position on view, and how they fared in the stored games. */
export class ExplorerPanel {
  #content = h('div');
  #trouble = new Trouble();
  element = h('div', { class: 'index explorer' }, this.#content, this.#trouble.element);

  /** @param {AnalysisView} view */
  constructor(view) {
    this.view = view;
    this.asking = new Latest(view.signal);
  }

  show() {
    const { scene, node, review } = this.view;
    const early = (lastFrame(scene).count ?? node.ply) < OPENING_PLIES;
    const over = Boolean(scene.ending) || review.trying;
    this.asking.stop();
    this.#trouble.clear();
    this.element.hidden = over || !early;
    refill(this.#content);
    if (over) return;
    if (scene.game === 'gyges') this.#trouble.run(() => this.#explore(false));
    else this.#list({ book_moves: 0, moves: [] });
  }

  /** @param {boolean} search */
  async #explore(search) {
    const body = { ...lineOf(this.view.scene), top: ROWS, search };
    const signal = this.asking.start();
    if (search) refill(this.#content, h('h2', {}, 'Searching…'), h('progress', { 'aria-label': 'Search' }));
    await pause(SETTLE_MILLISECONDS);
    this.#list(await runJob('explore', body, signal).finally(() => signal.aborted || refill(this.#content)));
  }

  /** @param {Exploration} exploration */
  #list({ book_moves: inBook, moves }) {
    const { scene, node } = this.view;
    const { side, setup } = lastFrame(scene);
    const small = { class: 'button small' };
    const outside = scene.game === 'gyges' ? 'Out of the book' : 'First moves';
    const rows = moves.map((row) =>
      h(
        'button',
        {
          type: 'button',
          class: 'setup',
          title: row.pv.join(' '),
          onclick: () => this.view.branch(node, [row.move]),
        },
        h(
          'span',
          {},
          h('strong', { class: 'notation' }, row.move),
          h('small', {}, basisText(row)),
          row.record && h('small', {}, recordText(row)),
        ),
        h('span', { class: 'chip' }, rowScore(row)),
      ),
    );
    const search = () => this.#trouble.run(() => this.#explore(true));
    const report = address('setups', { setup_rows: scene.setup_rows, setup: scene.moves[0] });
    if (inBook) this.element.hidden = false;
    refill(
      this.#content,
      h(
        'h2',
        { class: 'spread' },
        inBook ? 'The book' : outside,
        rows.length > 0 && h('small', {}, `Scored for ${GAMES[scene.game][side]}`),
      ),
      rows,
      h(
        'div',
        { class: 'row' },
        rows.length === 0 && button('Rank the moves', 'search', search, small),
        setup &&
          this.view.proofs.opener === 'first' &&
          link(node.ply ? 'Every reply' : 'All set-ups', null, report, small),
      ),
    );
  }
}
