import { fetchScene, lastFrame, Latest, lineOf, request, runJob } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { h, pause, refill } from '../dom.js';
import { address, countText, GAMES, lineAddress } from '../games.js';
import { prefer, solvedPuzzles } from '../preferences.js';
import { Table } from '../table.js';
import { button, icon, link } from '../widgets.js';
import { gameTabs } from './game_tabs.js';
import { openPuzzleDialog, ownPuzzles } from './puzzle_file.js';

/** @import { Showing } from '../table.js' */
/** @import { Attempt, GameName, Move, Puzzle, Scene } from '../types.js' */

const DEFENCE_MILLISECONDS = 350;

/** @typedef {{game: GameName, puzzles: Puzzle[], own: boolean}} PuzzleSet */

/** @param {PuzzleSet} set @param {number} [number] */
const puzzleAddress = ({ game, own }, number) => address('puzzles', { game, own: Number(own), number });

/** @param {PuzzleSet} set @param {number} current */
function puzzleIndex(set, current) {
  const solved = new Set(solvedPuzzles());
  const entries = set.puzzles.map(({ position, grade, defence }, index) => ({
    number: index + 1,
    kind: defence ? 'defences' : grade,
    done: solved.has(position),
  }));
  return [...new Set(entries.map(({ kind }) => kind))].flatMap((kind) => {
    const group = entries.filter((entry) => entry.kind === kind);
    const links = group.map(({ number, done }) => {
      const attributes = {
        href: puzzleAddress(set, number),
        class: done && 'solved',
        'aria-label': `Puzzle ${number}${done ? ', solved' : ''}`,
        'aria-current': number === current,
      };
      return h('a', attributes, done ? icon('check') : number);
    });
    const heading = h(
      'h2',
      { class: 'spread' },
      h('span', { class: 'grade' }, kind),
      h('small', {}, `${group.filter(({ done }) => done).length} of ${group.length} solved`),
    );
    return [heading, h('div', { class: 'numbers' }, links)];
  });
}

/** The way to the other set, and to a file. @param {PuzzleSet} set */
function setChoice(set) {
  const small = { class: 'button small' };
  const label = set.own ? 'Built-in puzzles' : 'Your puzzles';
  return h(
    'div',
    { class: 'row sets' },
    ownPuzzles(set.game).length > 0 && link(label, null, puzzleAddress({ ...set, own: !set.own }), small),
    button('Load puzzles', 'open', () => openPuzzleDialog(set.game), small),
  );
}

/** One puzzle, in which the server plays the longest defence. */
class PuzzleView {
  #index = h('div', { class: 'index' });
  /** Whether Solution has given a move away. */
  #shown = false;
  #tools = h('div', { class: 'tools' });

  /** @param {Scene} start @param {PuzzleSet} set @param {number} number @param {AbortSignal} signal */
  constructor(start, set, number, signal) {
    this.start = start;
    this.scene = start;
    this.set = set;
    this.number = number;
    this.puzzle = set.puzzles[number - 1];
    this.plies = this.puzzle.plies;
    this.asking = new Latest(signal);
    /** @type {Table} */
    this.table = new Table(start.game, signal, (move) => this.#attempt(move));
    this.next = puzzleAddress(set, (number % set.puzzles.length) + 1);
    this.element = this.table.arrange({
      tabs: gameTabs('puzzles', start.game),
      panel: [this.#tools, this.#index],
    });
    if (start.frames[0].side === 'second') this.table.flip();
    this.#restart();
  }

  #restart() {
    this.asking.stop();
    this.scene = { ...this.start };
    this.plies = this.puzzle.plies;
    this.#ask();
  }

  /** @param {Scene} scene @param {Omit<Showing, 'frame'>} showing */
  #show(scene, showing) {
    refill(this.#index, setChoice(this.set), puzzleIndex(this.set, this.number));
    refill(
      this.#tools,
      button('Hint', 'hint', () => this.table.run(() => this.#reveal(false)), { disabled: !showing.picker }),
      button('Solution', 'check', () => this.table.run(() => this.#reveal(true)), {
        disabled: !showing.picker,
      }),
      button('Restart', 'undo', () => this.#restart()),
      link('Analyse', 'search', lineAddress('analysis', scene)),
      link('Skip', 'forward', this.next),
    );
    return this.table.show({ frame: scene.frames[scene.moves.length], ...showing });
  }

  /** @param {Partial<Showing>} more */
  #ask(more = {}) {
    const { defence, grade } = this.puzzle;
    const moves = countText(Math.ceil(this.plies / 2), 'move');
    const name = `${this.set.own ? 'Your puzzle' : 'Puzzle'} ${this.number}`;
    const title = defence ? 'Find the only defence' : `Win in ${moves}`;
    const side = GAMES[this.start.game][this.start.frames[0].side];
    const prompt = defence
      ? `${name}. ${side} has one move that holds.`
      : `${name}, ${grade}. Find the fastest win for ${side}.`;
    return this.#show(this.scene, { title, prompt, picker: this.table.pickerFor(this.scene), ...more });
  }

  /** @returns {Promise<Move | null>} */
  async #solution() {
    const signal = this.asking.start();
    if (!this.puzzle.defence) return runJob('solution', { ...lineOf(this.scene), plies: this.plies }, signal);
    const held = await fetchScene(lineOf(this.start, [this.puzzle.move]));
    signal.throwIfAborted();
    return lastFrame(held).last;
  }

  /** @param {boolean} whole */
  async #reveal(whole) {
    const move = await this.#solution();
    const hint = move?.from ? `Look at the piece on ${move.from}.` : 'There is only one move.';
    this.#ask({ prompt: !move ? 'The search ran out of time.' : whole ? `Play ${move.move}.` : hint });
    this.#shown ||= whole && move !== null;
    if (move && whole) this.table.advise(pathsOf(move, 'best'));
  }

  /** @param {string} move */
  async #attempt(move) {
    const signal = this.asking.start();
    await this.#judge(move, signal).catch((error) => {
      signal.throwIfAborted();
      this.#ask();
      throw error;
    });
  }

  /** @param {string} move @param {AbortSignal} signal */
  async #judge(move, signal) {
    const before = this.scene;
    const { defence, position } = this.puzzle;
    const played = await fetchScene(lineOf(before, [...before.moves, move]));
    signal.throwIfAborted();
    const landed = this.#show(played, { title: 'Checking', mood: 'busy', animate: true });
    /** @type {Attempt} */
    const attempt = await runJob('attempt', { ...lineOf(before), move, plies: this.plies, defence }, signal);
    const animate = attempt.defence !== null;
    const after = attempt.defence
      ? await fetchScene(lineOf(before, [...played.moves, attempt.defence]))
      : played;
    await landed.then(() => pause(animate ? DEFENCE_MILLISECONDS : 0));
    signal.throwIfAborted();
    if (attempt.outcome === 'correct') {
      this.scene = after;
      this.plies = attempt.plies_left;
      return this.#ask({
        animate,
        mood: 'good',
        prompt: `Right! The best defence is ${attempt.defence}. Keep going.`,
      });
    }
    if (attempt.outcome === 'solved') {
      if (!this.#shown && !solvedPuzzles().includes(position))
        prefer({ solved: [...solvedPuzzles(), position] });
      const actions = [link('Next puzzle', 'forward', this.next, { class: 'button primary' })];
      return this.#show(after, {
        title: this.#shown ? 'That is the solution' : 'Solved!',
        prompt: this.#shown
          ? 'You were shown it, so the puzzle is not marked as solved.'
          : `${after.ending?.text ?? 'That move holds'}.`,
        mood: 'good',
        animate,
        actions,
      });
    }
    const refutation = attempt.defence
      ? `After ${attempt.defence} ${defence ? 'the game is lost' : 'there is no win in time'}.`
      : `That move ${defence ? 'loses' : 'does not win'}.`;
    const [title, prompt] =
      attempt.outcome === 'wrong'
        ? ['Not that one', refutation]
        : ['Too hard to judge', 'The search ran out of time.'];
    const again = button('Try again', 'undo', () => this.#ask(), { class: 'button primary' });
    return this.#show(after, { title, prompt, mood: 'bad', animate, actions: [again] });
  }
}

/** @param {import('../main.js').Visit} visit */
export async function puzzlesView({ query, line: { game }, signal }) {
  const own = query.has('own');
  /** @type {Puzzle[]} */
  const puzzles = own ? ownPuzzles(game) : (await request('GET', `puzzles/${game}`)).puzzles;
  if (puzzles.length === 0) throw new Error('This browser has no puzzle file. Load one in Puzzles.');
  const solved = new Set(solvedPuzzles());
  const unsolved = puzzles.findIndex(({ position }) => !solved.has(position));
  const number = Number(query.get('number') ?? Math.max(1, unsolved + 1));
  if (!puzzles[number - 1]) throw new Error(`The puzzles are numbered from 1 to ${puzzles.length}.`);
  const start = await fetchScene({ ...puzzles[number - 1], game, moves: [] });
  return new PuzzleView(start, { game, puzzles, own }, number, signal).element;
}
