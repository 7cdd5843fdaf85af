import { Latest, lineOf, runJob } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { fill, h, pause, percent, refill } from '../dom.js';
import { firstShare, GAMES, other, scoreText } from '../games.js';
import { prefer, preferences } from '../preferences.js';
import { button, icon, toggle } from '../widgets.js';

/** @import { Table } from '../table.js' */
/** @import { Analysis, Scene, Score, Side } from '../types.js' */

const LINES = 3;

/** No search starts for a position that the user only steps through. */
const SETTLE_MILLISECONDS = 120;
const SECONDS = { first: 5, setup: 1, deeper: 60 };

/** @param {number} nodes */
const nodeText = (nodes) => `${nodes.toLocaleString('en', { notation: 'compact' })} nodes`;

/** The score bar and the best lines of the analysis view. */
export class EnginePanel {
  #verdict = h('strong', { class: 'verdict' });
  #effort = h('small', { class: 'muted' });
  #lines = h('ol', { class: 'lines', 'aria-label': 'Best lines' });
  #share = h('div');
  #shareText = h('span');
  /** @type {Scene | null} */
  #scene = null;
  #drawn = '';
  bar = h(
    'div',
    { class: 'score-bar', role: 'meter', 'aria-valuemin': 0, 'aria-valuemax': 100 },
    this.#share,
    this.#shareText,
  );

  /** @param {Table} table @param {(moves: string[]) => unknown} follow */
  constructor(table, follow) {
    this.table = table;
    this.follow = follow;
    this.searching = new Latest(table.signal);
    this.bar.setAttribute('aria-label', `${GAMES[table.game].first}’s expected result`);
    const power = toggle('Engine', preferences.engine, (engine) => {
      prefer({ engine });
      return this.#scene && this.examine(this.#scene);
    });
    const deeper = button('Deeper', null, () => this.#search(SECONDS.deeper), {
      class: 'button small',
      title: 'Think for up to a minute',
    });
    const prove = button('Solve', null, () => this.#solve(), {
      class: 'button small',
      title: 'Look for a proof of a win or a loss',
    });
    this.buttons = [deeper, prove];
    const head = h('div', { class: 'spread' }, this.#verdict, power);
    this.element = h(
      'div',
      { class: 'engine' },
      head,
      this.#lines,
      h('div', { class: 'effort' }, this.#effort, this.buttons),
    );
  }

  get #side() {
    return this.#scene?.frames[this.#scene.moves.length].side ?? 'first';
  }

  /** @param {Scene} scene */
  async examine(scene) {
    const { setup } = scene.frames[scene.moves.length];
    const idle = Boolean(scene.ending) || !preferences.engine;
    this.#scene = scene;
    this.#drawn = '';
    this.searching.stop();
    this.table.advise([]);
    this.element.classList.toggle('off', !preferences.engine);
    for (const control of this.buttons) control.disabled = idle || setup;
    fill(this.#lines);
    fill(this.#effort);
    fill(this.#verdict, scene.ending ? 'Game over' : idle ? 'Engine off' : 'Thinking…');
    if (idle) this.#showShare({ '1-0': 1, '0-1': 0 }[scene.ending?.result ?? ''] ?? 0.5, '');
    else await this.#search(setup ? SECONDS.setup : SECONDS.first);
  }

  /** @param {number} seconds */
  async #search(seconds) {
    if (!this.#scene) return;
    const body = { ...lineOf(this.#scene), seconds, lines: LINES };
    const signal = this.searching.start();
    await pause(SETTLE_MILLISECONDS);
    this.#show(
      await runJob('analysis', body, signal, (/** @type {Analysis} */ report) => this.#show(report, '…')),
    );
  }

  async #solve() {
    if (!this.#scene) return;
    /** @typedef {Analysis & {no_result_within: number}} Solution */
    /** @param {Solution} solution @param {string} state */
    const tell = ({ nodes, no_result_within: plies }, state) =>
      fill(this.#effort, `${state} · ${plies ? `no win within ${plies}` : nodeText(nodes)}`);
    const progress = (/** @type {Solution} */ sofar) => tell(sofar, 'Solving…');
    fill(this.#effort, 'Solving…');
    /** @type {Solution} */
    const solution = await runJob('solve', lineOf(this.#scene), this.searching.start(), progress);
    if (solution.lines.length > 0) this.#show(solution);
    else tell(solution, 'Not solved');
  }

  /** @param {number} share The first side's. @param {string} text */
  #showShare(share, text) {
    this.#share.style.height = percent(share);
    this.bar.setAttribute('aria-valuenow', String(Math.round(100 * share)));
    this.bar.dataset.leader = share < 0.5 ? 'second' : 'first';
    fill(this.#shareText, text);
  }

  /** @param {Score} score @param {Side} side */
  #showScore(score, side) {
    const share = firstShare(score, side);
    const leader = GAMES[this.table.game][share < 0.5 ? 'second' : 'first'];
    const plies = score.win_in ?? score.loss_in;
    const lead = scoreText({ value: Math.max(share, 1 - share) });
    this.#showShare(share, plies === undefined ? lead.replace('%', '') : `#${plies}`);
    if (plies === undefined) return fill(this.#verdict, lead === '50%' ? 'Even' : `${leader} ${lead}`);
    const winner = GAMES[this.table.game][score.win_in === undefined ? other(side) : side];
    fill(
      this.#verdict,
      `${winner} wins in ${plies}`,
      h('span', { class: 'chip live' }, icon('check'), 'Proved'),
    );
  }

  /** @param {Analysis} analysis */
  #show({ lines, depth, nodes }, more = '') {
    this.#showScore(lines[0].score, this.#side);
    fill(this.#effort, `Depth ${depth} · ${nodeText(nodes)}${more}`);
    // Buttons that are replaced four times a second would be hard to click.
    if (JSON.stringify(lines) === this.#drawn) return;
    this.#drawn = JSON.stringify(lines);
    const rows = lines.map(({ score, pv }) =>
      h(
        'li',
        {},
        h('span', { class: 'chip', title: `For ${GAMES[this.table.game][this.#side]}` }, scoreText(score)),
        h(
          'span',
          {},
          pv.map((move, index) =>
            h('button', { type: 'button', onclick: () => this.follow(pv.slice(0, index + 1)) }, move),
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
