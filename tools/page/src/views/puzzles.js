import { fetchScene, Latest, lineOf, request, runJob } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { h, pause, refill } from '../dom.js';
import { address, countText, GAMES, lineAddress } from '../games.js';
import { prefer, solvedPuzzles } from '../preferences.js';
import { Table } from '../table.js';
import { button, icon, link } from '../widgets.js';
import { gameTabs } from './game_tabs.js';

/** @import { Showing } from '../table.js' */
/** @import { Attempt, GameName, Move, Puzzle, Scene } from '../types.js' */

const DEFENCE_MILLISECONDS = 350;

/** @param {Puzzle} puzzle */
const isSolved = (puzzle) => solvedPuzzles().includes(puzzle.position);

/** @param {GameName} game @param {Puzzle[]} puzzles @param {number} current */
function puzzleIndex(game, puzzles, current) {
  return [...new Set(puzzles.map((puzzle) => puzzle.grade))].flatMap((grade) => {
    const group = puzzles.filter((puzzle) => puzzle.grade === grade);
    const links = group.map((puzzle) => {
      const number = puzzles.indexOf(puzzle) + 1;
      const solved = isSolved(puzzle);
      const label = `Puzzle ${number}${solved ? ', solved' : ''}`;
      const attributes = {
        href: address('puzzles', { game, number }),
        class: solved && 'solved',
        'aria-label': label,
        'aria-current': number === current,
      };
      return h('a', attributes, solved ? icon('check') : number);
    });
    const heading = h(
      'h2',
      { class: 'spread' },
      h('span', { class: 'grade' }, grade),
      h('small', {}, `${group.filter(isSolved).length} of ${group.length} solved`),
    );
    return [heading, h('div', { class: 'numbers' }, links)];
  });
}

/** One puzzle, in which the server plays the longest defence. */
class PuzzleView {
  #index = h('div', { class: 'index' });
  /** Whether Solution has given a move away. */
  #shown = false;
  #tools = h('div', { class: 'tools' });

  /** @param {Scene} start @param {Puzzle[]} puzzles @param {number} number @param {AbortSignal} signal */
  constructor(start, puzzles, number, signal) {
    this.start = start;
    this.scene = start;
    this.puzzles = puzzles;
    this.number = number;
    this.puzzle = puzzles[number - 1];
    this.plies = this.puzzle.plies;
    this.asking = new Latest(signal);
    /** @type {Table} */
    this.table = new Table(start.game, signal, (move) => this.#attempt(move));
    this.next = address('puzzles', { game: start.game, number: (number % puzzles.length) + 1 });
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
    refill(this.#index, puzzleIndex(scene.game, this.puzzles, this.number));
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
    const moves = countText(Math.ceil(this.plies / 2), 'move');
    const title = `Win in ${moves}`;
    const side = GAMES[this.start.game][this.start.frames[0].side];
    const prompt = `Puzzle ${this.number}, ${this.puzzle.grade}. Find the fastest win for ${side}.`;
    return this.#show(this.scene, { title, prompt, picker: this.table.pickerFor(this.scene), ...more });
  }

  /** @param {boolean} whole */
  async #reveal(whole) {
    /** @type {Move | null} */
    const move = await runJob('solution', { ...lineOf(this.scene), plies: this.plies }, this.asking.start());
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
    const played = await fetchScene(lineOf(before, [...before.moves, move]));
    signal.throwIfAborted();
    const landed = this.#show(played, { title: 'Checking', mood: 'busy', animate: true });
    /** @type {Attempt} */
    const attempt = await runJob('attempt', { ...lineOf(before), move, plies: this.plies }, signal);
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
      if (!this.#shown && !isSolved(this.puzzle))
        prefer({ solved: [...solvedPuzzles(), this.puzzle.position] });
      const actions = [link('Next puzzle', 'forward', this.next, { class: 'button primary' })];
      return this.#show(after, {
        title: this.#shown ? 'That is the solution' : 'Solved!',
        prompt: this.#shown
          ? 'You were shown it, so the puzzle is not marked as solved.'
          : `${after.ending?.text}.`,
        mood: 'good',
        animate,
        actions,
      });
    }
    const refutation = attempt.defence
      ? `After ${attempt.defence} there is no win in time.`
      : 'That move does not win.';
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
  /** @type {{puzzles: Puzzle[]}} */
  const { puzzles } = await request('GET', `puzzles/${game}`);
  const number = Number(
    query.get('number') ?? Math.max(1, puzzles.findIndex((puzzle) => !isSolved(puzzle)) + 1),
  );
  if (!puzzles[number - 1]) throw new Error(`The puzzles are numbered from 1 to ${puzzles.length}.`);
  const start = await fetchScene({ game, position: puzzles[number - 1].position, moves: [] });
  return new PuzzleView(start, puzzles, number, signal).element;
}
