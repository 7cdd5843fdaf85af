import { Latest, lastFrame, lineOf, runJob } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { download, fill, h, pause, percent, refill } from '../dom.js';
import { claimText, firstShare, GAMES, nodeText, scoreText } from '../games.js';
import { prefer, preferences } from '../preferences.js';
import { Trouble } from '../trouble.js';
import { button, icon, toggle } from '../widgets.js';

/** @import { Solution } from '../study/proofs.js' */
/** @import { Analysis, Score } from '../types.js' */
/** @import { AnalysisView } from './analysis.js' */

const LINES = 3;

/** No search starts for a position that the user only steps through. */
const SETTLE_MILLISECONDS = 120;
const SECONDS = { first: 5, setup: 1, deeper: 60 };

/** The score bar and the best lines of the analysis view. */
export class EnginePanel {
  #verdict = h('strong', { class: 'verdict' });
  #effort = h('small', { class: 'muted' });
  #lines = h('ol', { class: 'lines', 'aria-label': 'Best lines' });
  #share = h('div');
  #shareText = h('span');
  #trouble = new Trouble();
  #drawn = '';
  bar = h(
    'div',
    { class: 'score-bar', role: 'meter', 'aria-valuemin': 0, 'aria-valuemax': 100 },
    this.#share,
    this.#shareText,
  );

  /** @param {AnalysisView} view */
  constructor(view) {
    this.view = view;
    this.table = view.table;
    this.searching = new Latest(view.signal);
    this.bar.setAttribute('aria-label', `${GAMES[this.table.game].first}’s expected result`);
    const power = toggle('Engine', preferences.engine, (engine) => {
      prefer({ engine });
      return this.examine();
    });
    /** @param {string} label @param {string} title @param {() => unknown} task */
    const action = (label, title, task) =>
      button(label, null, () => this.#trouble.run(task), { class: 'button small', title });
    this.deeper = action('Deeper', 'Think for up to a minute', () => this.#search(SECONDS.deeper));
    this.prove = action('Solve', 'Look for a proof of a win or a loss', () => this.#prove());
    this.save = action('Proof', 'Download the proof, which “ringside verify” checks', () => this.#download());
    this.element = h(
      'div',
      { class: 'engine' },
      h('div', { class: 'spread' }, this.#verdict, power),
      this.#trouble.element,
      this.#lines,
      h('div', { class: 'effort' }, this.#effort, this.deeper, this.prove, this.save),
    );
  }

  get #side() {
    return lastFrame(this.view.scene).side;
  }

  /** Turns to the position on view. */
  examine() {
    const { scene, review } = this.view;
    const { setup } = lastFrame(scene);
    const idle = Boolean(scene.ending) || !preferences.engine || review.trying;
    this.#drawn = '';
    this.searching.stop();
    this.#trouble.clear();
    this.table.advise([]);
    this.element.classList.toggle('off', !preferences.engine);
    this.deeper.disabled = idle || setup;
    this.prove.disabled = Boolean(scene.ending) || setup;
    fill(this.#lines);
    fill(this.#effort);
    this.#showVerdict(
      null,
      scene.ending ? 'Game over' : review.trying ? 'Your try' : idle ? 'Engine off' : 'Thinking…',
    );
    if (!idle) this.#trouble.run(() => this.#search(setup ? SECONDS.setup : SECONDS.first));
  }

  /** @param {number} seconds */
  async #search(seconds) {
    const body = { ...lineOf(this.view.scene), seconds, lines: LINES };
    const signal = this.searching.start();
    await pause(SETTLE_MILLISECONDS);
    const show = (/** @type {Analysis} */ report) => this.#show(report, '…');
    this.#show(await this.#watch(runJob('analysis', body, signal, show), signal));
  }

  /** A search that has failed must not look busy. @template T @param {Promise<T>} search @param {AbortSignal} signal */
  async #watch(search, signal) {
    try {
      return await search;
    } catch (error) {
      if (!signal.aborted) fill(this.#effort);
      if (!signal.aborted && !this.#drawn) this.#showVerdict(null, 'No score');
      throw error;
    }
  }

  /** The longest line of a proof of the position on view, if one is found. */
  async solve() {
    /** @param {Solution} solution @param {string} state */
    const tell = ({ nodes, no_result_within: plies }, state) =>
      fill(this.#effort, `${state} · ${plies ? `no win within ${plies}` : nodeText(nodes)}`);
    const signal = this.searching.start();
    fill(this.#effort, 'Solving…');
    const solving = this.view.proofs.solve(this.view.node, signal, (sofar) => tell(sofar, 'Solving…'));
    const solution = await this.#watch(solving, signal);
    if (solution.line) this.#show(solution);
    else tell(solution, 'Not solved');
    if (!this.#drawn) this.#showVerdict(null, 'No score');
    if (solution.yielded)
      throw new Error('Solving stopped early, since another search was waiting for its turn.');
    return solution.line;
  }

  async #prove() {
    const { node } = this.view;
    const line = await this.solve();
    if (!line) return;
    this.view.addProof(node, line);
    this.#showVerdict(null);
  }

  async #download() {
    const { proofs, node, scene } = this.view;
    if (!proofs.lookUp(node)) await this.solve();
    const text = proofs.lookUp(node)?.text;
    if (text) download(`${scene.game}-proof.json`, text);
    else this.#trouble.say('This proof is too large for the page. “ringside solve --proof” writes it.');
  }

  /** @param {number} share The first side's. @param {string} text */
  #showShare(share, text) {
    this.#share.style.height = percent(share);
    this.bar.setAttribute('aria-valuenow', String(Math.round(100 * share)));
    this.bar.dataset.leader = share < 0.5 ? 'second' : 'first';
    fill(this.#shareText, text);
  }

  /** Along a proof in the study, the distance is that proof's. @param {Score | null} score */
  #showVerdict(score, otherwise = '') {
    const { scene, node, proofs, review } = this.view;
    const open = !scene.ending && !review.trying;
    const claim = open && (node.notes.proof ?? (preferences.engine && proofs.bound(node)));
    this.save.hidden = !open || !node.notes.proof;
    if (claim) {
      this.#showShare(claim.winner === 'first' ? 1 : 0, `#${claim.plies}`);
      fill(
        this.#verdict,
        claimText(scene.game, claim),
        h('span', { class: 'chip live' }, icon('check'), 'Proved'),
      );
    } else if (score) {
      const share = firstShare(score, this.#side);
      const lead = scoreText({ value: Math.max(share, 1 - share) });
      this.#showShare(share, lead.replace('%', ''));
      fill(
        this.#verdict,
        lead === '50%' ? 'Even' : `${GAMES[scene.game][share < 0.5 ? 'second' : 'first']} ${lead}`,
      );
    } else {
      if (otherwise !== 'Thinking…' || !this.bar.hasAttribute('aria-valuenow'))
        this.#showShare({ '1-0': 1, '0-1': 0 }[scene.ending?.result ?? ''] ?? 0.5, '');
      fill(this.#verdict, otherwise);
    }
  }

  /** No defence lasts longer than the shortest proof known. @param {Score} score */
  #lineScore(score) {
    const bound = this.view.proofs.bound(this.view.node);
    if (!bound || bound.winner === this.#side) return scoreText(score);
    return scoreText({ loss_in: Math.min(bound.plies, score.loss_in ?? Infinity) });
  }

  /** @param {Analysis} analysis */
  #show({ lines, depth, nodes }, more = '') {
    this.view.proofs.learn(this.view.node, lines[0]);
    this.#showVerdict(lines[0].score);
    fill(this.#effort, `Depth ${depth} · ${nodeText(nodes)}${more}`);
    // Buttons that are replaced four times a second would be hard to click.
    if (JSON.stringify(lines) === this.#drawn) return;
    this.#drawn = JSON.stringify(lines);
    const rows = lines.map(({ score, pv }) =>
      h(
        'li',
        {},
        h(
          'span',
          { class: 'chip', title: `For ${GAMES[this.table.game][this.#side]}` },
          this.#lineScore(score),
        ),
        h(
          'span',
          {},
          pv.map((move, index) =>
            h(
              'button',
              { type: 'button', onclick: () => this.view.branch(this.view.node, pv.slice(0, index + 1)) },
              move,
            ),
          ),
        ),
      ),
    );
    refill(this.#lines, rows);
    const worthDrawing = lines.filter((line, index) => index === 0 || line.score.loss_in === undefined);
    // Of the lesser moves only the route is drawn, or the board would be all arrows.
    const arrows = worthDrawing.map((line, index) =>
      pathsOf(line, index ? 'other' : 'best', String(index + 1)).slice(0, index ? 1 : undefined),
    );
    this.table.advise(arrows.reverse().flat());
  }
}
