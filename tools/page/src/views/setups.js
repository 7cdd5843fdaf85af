import { fetchScene, Latest, lineOf, request, runJob } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { fill, h, percent } from '../dom.js';
import { address, countText, lineAddress, replaceAddress } from '../games.js';
import { Table } from '../table.js';
import { Trouble } from '../trouble.js';
import { button, link, openDialog } from '../widgets.js';
import { newGameForm } from './new_game.js';
import { basisText, rowScore, setupButton } from './setup_rows.js';

/** @import { Line, Ranking, SetupReport, Tally } from '../types.js' */

const ROWS = 50;
const REPLIES = 6;

/** How North's replies divide. @param {SetupReport['replies']} replies */
function repliesChart({ lost, won, open, unsolved }) {
  /** @param {Tally[]} tallies @param {string} verb */
  const proved = (tallies, verb) =>
    tallies.map(({ plies, count }) => ({ label: `${verb} in ${plies}`, count }));
  const parts = [
    ...proved(lost, 'Lose'),
    ...proved(won, 'Win'),
    { label: 'Undecided', count: open },
    { label: 'Not solved', count: unsolved },
  ];
  const total = parts.reduce((sum, { count }) => sum + count, 0);
  const rows = parts
    .filter(({ count }) => count > 0)
    .flatMap(({ label, count }) => {
      const bar = h('i');
      bar.style.width = percent(count / total);
      return [
        h('span', {}, label),
        h('span', { class: 'meter' }, bar),
        h('span', {}, count.toLocaleString('en')),
      ];
    });
  return [
    h('h2', {}, `North’s ${countText(total, 'reply', 'replies')}`),
    h('div', { class: 'shares' }, rows),
  ];
}

/** South's set-ups by rank, and for any one of them North's replies. */
class SetupsView {
  list = h('div', { class: 'index' });
  trouble = new Trouble();

  /** @param {Line} line @param {AbortSignal} signal */
  constructor(line, signal) {
    this.line = line;
    this.previewing = new Latest(signal);
    this.table = new Table('gyges', signal, async (setup) => this.#open(setup));
    const tabs = [2, 1].map((rows) =>
      h(
        'a',
        { href: address('setups', { setup_rows: rows }), 'aria-current': rows === line.setup_rows },
        rows === 2 ? 'Two rows' : 'Home row',
      ),
    );
    this.element = this.table.arrange({
      tabs: h('div', { class: 'segments tabs' }, tabs),
      panel: [this.trouble.element, this.list],
    });
  }

  /** @param {string} setup */
  #open(setup) {
    location.hash = address('setups', { setup_rows: this.line.setup_rows, setup });
  }

  async showRanking() {
    /** @type {Ranking} */
    const { setups, total, notes } = await request('POST', 'setups', { ...this.line, top: ROWS });
    const scene = await fetchScene(this.line);
    const prompt = 'Choose one from the list, or arrange your own, to see North’s replies.';
    this.table.show({
      frame: scene.frames[0],
      title: 'Gygès set-ups',
      prompt,
      picker: this.table.pickerFor(scene),
    });
    fill(
      this.list,
      h(
        'h2',
        { class: 'spread' },
        'Best for South',
        h('small', {}, `${setups.length} of ${total.toLocaleString('en')}`),
      ),
      setups.map((row) =>
        setupButton(row.setup, true, basisText(row), rowScore(row), () => this.#open(row.setup)),
      ),
      notes.map((note) => h('p', { class: 'muted' }, note)),
    );
  }

  /** @param {string[]} moves The set-ups. @param {string} prompt @param {string | null} [answer] South's first move. */
  async preview(moves, prompt, answer) {
    const signal = this.previewing.start();
    const scene = await fetchScene(lineOf(this.line, answer ? [...moves, answer] : moves));
    signal.throwIfAborted();
    const line = lineOf(scene, moves);
    replaceAddress(
      address('setups', {
        setup_rows: line.setup_rows,
        setup: moves[0],
        reply: moves[1],
        answer: answer ?? undefined,
      }),
    );
    const actions = [
      link('All', 'back', address('setups', { setup_rows: line.setup_rows })),
      link('Analyse', 'search', lineAddress('analysis', line)),
      button('Play', 'play', () => openDialog('Play from here', newGameForm(line, false))),
    ];
    this.table.show({ frame: scene.frames[moves.length], title: scene.moves[0], prompt, actions });
    const first = scene.frames[moves.length + 1]?.last;
    if (first) this.table.advise(pathsOf(first, 'best'));
  }

  /** @param {string} setup @param {boolean} replied A reply is on the board. */
  async showReport(setup, replied) {
    const progress = h('progress', { 'aria-label': 'Report' });
    /** @param {{step: string, done: number}} stage */
    const advance = ({ step, done }) => (progress.value = (done + Number(step === 'ranking')) / 2);
    fill(this.list, h('p', { class: 'muted' }, 'Trying every reply…'), progress);
    /** @type {SetupReport} */
    const report = await runJob(
      'setups/report',
      { ...this.line, setup, top: REPLIES },
      this.table.signal,
      advance,
    ).finally(() => fill(this.list));
    const replies = report.best_replies.map((row) => {
      const words = `North replies ${row.setup}${row.best_reply ? `, and South starts with ${row.best_reply}` : ''}.`;
      return setupButton(row.setup, false, basisText(row), rowScore(row), () =>
        this.table.run(() => this.preview([setup, row.setup], words, row.best_reply)),
      );
    });
    const traps = report.traps.map(({ move, plies, count, reply }) => {
      const words = `Against ${reply}, South wins in ${plies} with ${move}.`;
      return setupButton(
        reply,
        false,
        `${move} beats ${countText(count, 'reply', 'replies')}`,
        `Loss in ${plies}`,
        () => this.table.run(() => this.preview([setup, reply], words, move)),
      );
    });
    fill(
      this.list,
      repliesChart(report.replies),
      h('h2', { class: 'spread' }, 'North’s best replies', h('small', {}, 'Scored for North')),
      replies,
      traps.length > 0 && h('h2', { class: 'spread' }, 'Traps for North', h('small', {}, 'Scored for North')),
      traps,
    );
    const [row] = report.setups;
    if (row && !replied)
      await this.table.run(() => this.preview([setup], `${rowScore(row)} for South. ${basisText(row)}.`));
  }
}

/** @param {import('../main.js').Visit} visit */
export async function setupsView({ query, line, signal }) {
  const view = new SetupsView({ ...lineOf(line, []), game: 'gyges', position: undefined }, signal);
  const setup = query.get('setup');
  if (setup) {
    const reply = query.get('reply');
    if (reply) await view.preview([setup, reply], `North replies ${reply}.`, query.get('answer'));
    else await view.preview([setup], 'South’s set-up.');
    view.trouble.run(() => view.showReport(setup, reply !== null));
  } else {
    await view.showRanking();
  }
  return view.element;
}
