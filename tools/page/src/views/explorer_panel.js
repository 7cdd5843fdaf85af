import { Latest, lastFrame, lineOf, request, runJob } from '../api.js';
import { h, refill } from '../dom.js';
import { Trouble } from '../trouble.js';
import { button } from '../widgets.js';
import { basisText, rowScore, setupButton } from './setup_rows.js';

/** @import { Ranking, SetupReport, SetupRow } from '../types.js' */
/** @import { AnalysisView } from './analysis.js' */

const ROWS = 8;

/** The best set-ups for the side that is to set up. */
export class ExplorerPanel {
  #heading = h('h2');
  #rows = h('div');
  #trouble = new Trouble();
  /** @type {Map<string, SetupRow[]>} By the set-up that they answer. */
  #known = new Map();
  element = h('div', { class: 'index explorer' }, this.#heading, this.#trouble.element, this.#rows);

  /** @param {AnalysisView} view */
  constructor(view) {
    this.view = view;
    this.asking = new Latest(view.signal);
  }

  show() {
    const { scene, proofs } = this.view;
    const [south = ''] = scene.moves;
    this.asking.stop();
    this.#trouble.clear();
    this.element.hidden = !lastFrame(scene).setup || proofs.opener !== 'first';
    if (this.element.hidden) return;
    refill(this.#heading, south ? 'Best replies, scored for North' : 'Best set-ups, scored for South');
    const rank = () => this.#trouble.run(() => this.#rank(south));
    // Ranking the replies is a search, which would hold up the engine's.
    if (south && !this.#known.has(south)) refill(this.#rows, button('Try every reply', 'search', rank));
    else rank();
  }

  /** @param {string} south */
  async #rank(south) {
    const { node, study } = this.view;
    const signal = this.asking.start();
    refill(this.#rows, h('progress', { 'aria-label': 'Ranking' }));
    try {
      const rows =
        this.#known.get(south) ?? (await this.#fetch({ ...lineOf(study.start), top: ROWS }, south, signal));
      this.#known.set(south, rows);
      signal.throwIfAborted();
      refill(
        this.#rows,
        rows.map((row) =>
          setupButton(row.setup, !south, basisText(row), rowScore(row), () =>
            this.view.branch(node, [row.setup]),
          ),
        ),
      );
    } catch (error) {
      if (!signal.aborted) refill(this.#rows);
      signal.throwIfAborted();
      throw error;
    }
  }

  /** @param {object} body @param {string} setup @param {AbortSignal} signal */
  async #fetch(body, setup, signal) {
    if (!setup) return /** @type {Ranking} */ (await request('POST', 'setups', body)).setups;
    return /** @type {SetupReport} */ (await runJob('setups/report', { ...body, setup }, signal))
      .best_replies;
  }
}
