import {
  CONFLICT,
  hasStatus,
  isAbort,
  Latest,
  lineOf,
  NOT_FOUND,
  request,
  runJob,
  UNREACHABLE,
} from '../api.js';
import { pathsOf } from '../board/moves.js';
import { h, pause, refill } from '../dom.js';
import { openShareDialog, startGame } from '../exchange.js';
import { address, claimText, GAMES, other, SIDES } from '../games.js';
import { inTab } from '../keeping.js';
import { MoveList } from '../move_list.js';
import { prefer, preferences } from '../preferences.js';
import { TreeNode } from '../study/tree.js';
import { Table } from '../table.js';
import { button, confirmFirst, link, toast, toggle } from '../widgets.js';
import { showSeat } from './seats.js';

/** @import { Analysis, Game, Side } from '../types.js' */

/** @typedef {{action: string, body: {revision: number, move?: string}}} Change */

const RETRY_MILLISECONDS = 1500;

/** How long a move stays on view before the computer answers it. */
const BREATH_MILLISECONDS = { playing: 150, watching: 500 };

/** A game that the server keeps. */
class GameView {
  #paused = false;
  /** @type {{prompt: string, retry: () => unknown} | null} */
  #offline = null;
  #root = new TreeNode();
  #seats = [h('div', { class: 'seat top' }), h('div', { class: 'seat bottom' })];
  #tools = h('div', { class: 'tools' });

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.game = game;
    this.ply = game.moves.length;
    this.signal = signal;
    this.thinking = new Latest(signal);
    this.hinting = new Latest(signal);
    this.table = new Table(game.game, signal, (move) => this.#change('move', { move }));
    this.moves = new MoveList(game.frames[0], signal, {
      go: (node) => this.#go(node.ply),
      flip: () => this.#flip(),
      type: (move) => this.#type(move),
    });
    const threats = toggle('Warn me of threats', preferences.threats, (on) => {
      prefer({ threats: on });
      this.#render();
    });
    const [top, bottom] = this.#seats;
    this.element = this.table.arrange({
      top,
      bottom,
      panel: [this.#tools, this.moves.list, this.moves.stepper, threats],
    });
    if (game.first.level && !game.second.level) this.table.flip();
    this.#accept(game);
    /** @type {Change | null} */
    const unsent = inTab.get(`unsent-${game.id}`);
    if (unsent?.body.revision === game.revision) this.table.run(() => this.#send(unsent));
  }

  get #side() {
    return this.game.frames[this.game.moves.length].side;
  }

  get #watching() {
    return SIDES.every((side) => this.game[side].level);
  }

  get #personToMove() {
    return !this.game.ending && !this.game[this.#side].level;
  }

  /** Shows the game as the server has it, and lets the computer move if it should. @param {Game} game */
  async #accept(game) {
    if (game.revision < this.game.revision) return void this.#render(); // answers may overtake each other
    const following = this.ply === this.game.moves.length || !this.#watching;
    const animate = following && game.moves.length === this.ply + 1;
    const signal = this.thinking.start();
    this.game = game;
    this.#root = new TreeNode();
    this.#root.grow(game.moves);
    this.ply = following ? game.moves.length : Math.min(this.ply, game.moves.length);
    await this.#render(animate);
    if (game.ending || this.#personToMove) return;
    await pause(BREATH_MILLISECONDS[this.#watching ? 'watching' : 'playing']);
    if (this.#paused) return;
    try {
      this.#accept(await runJob(`games/${game.id}/reply`, { revision: game.revision }, signal));
    } catch (error) {
      if (isAbort(error)) return;
      this.#resume(hasStatus(error, CONFLICT, NOT_FOUND, UNREACHABLE) ? null : error);
    }
  }

  /** Fetches the game and goes on with it. Until then it is paused. @param {unknown} failure What stopped it. */
  #resume(failure = null) {
    return this.table.run(async () => {
      const cause = failure;
      failure = null;
      try {
        if (cause) throw cause;
        const game = await this.#fetchGame();
        this.#paused = false;
        this.#accept(game);
      } catch (error) {
        if (isAbort(error)) return;
        this.#paused = true;
        this.#render();
        throw error;
      }
    });
  }

  #fetchGame() {
    return this.#insist(() => request('GET', `games/${this.game.id}`), 'Your game is saved.');
  }

  /** @param {string} action @param {object} fields */
  #change(action, fields = {}) {
    return this.#send({ action, body: { revision: this.game.revision, ...fields } });
  }

  /** A change that the server may not have is kept through a reload. @param {Change} change */
  async #send(change) {
    const { action, body } = change;
    const key = `unsent-${this.game.id}`;
    const send = () => request('POST', `games/${this.game.id}/${action}`, body);
    inTab.set(key, change);
    try {
      const game = await this.#insist(
        send,
        `${body.move ?? 'Your change'} is not saved yet, and will be sent again.`,
      );
      inTab.set(key, null);
      this.ply = this.game.moves.length;
      this.#accept(game);
    } catch (error) {
      if (!isAbort(error)) inTab.set(key, null);
      if (!hasStatus(error, CONFLICT)) throw error;
      const game = await this.#fetchGame();
      const arrived = game.moves[this.game.moves.length] === body.move;
      if (!arrived) toast('The game had moved on. This is how it stands now.');
      this.#accept(game);
    }
  }

  /** Waits for a server that is being restarted. @param {() => Promise<Game>} ask @param {string} state */
  async #insist(ask, state) {
    const { signal } = this;
    for (;;) {
      try {
        const game = await ask();
        this.#offline = null;
        return game;
      } catch (error) {
        signal.throwIfAborted();
        if (!hasStatus(error, UNREACHABLE)) {
          this.#offline = null;
          this.#render();
          throw error;
        }
      }
      await new Promise((retry) => {
        this.#offline = {
          prompt: `${state} Start “ringside serve” again to go on.`,
          retry: () => retry(null),
        };
        this.#render();
        setTimeout(retry, RETRY_MILLISECONDS);
      });
      signal.throwIfAborted();
    }
  }

  /** @param {string} move */
  async #type(move) {
    if (this.#offline) return false;
    const play = () => this.table.run(() => this.#change('move', { move }));
    if (this.ply === this.game.moves.length) return (await this.table.unlessRegretted(move, play)) !== false;
    this.#go(this.game.moves.length);
    this.table.explain(
      'You were looking at an earlier move. This is the game now: enter your move again to play it here.',
    );
    return false;
  }

  #resign() {
    const { game } = this;
    const loser = game[this.#side].level ? other(this.#side) : this.#side;
    this.#go(game.moves.length);
    const resign = () => this.table.run(() => this.#change('resign'));
    confirmFirst(`Resign this game for ${GAMES[game.game][loser]}?`, 'Resign', resign);
  }

  #share() {
    const { game, ply } = this;
    const ending = game.ending && { ...game.ending, detail: game.detail };
    const played = {
      ...lineOf(game),
      start: game.frames[0],
      first: game.first.name,
      second: game.second.name,
      ending,
    };
    openShareDialog(played, ply, game.frames[ply].position, () => request('GET', `games/${game.id}/record`));
  }

  /** @param {number} ply */
  #go(ply) {
    const animate = ply === this.ply + 1;
    this.ply = ply;
    this.#render(animate);
  }

  #flip() {
    this.table.flip();
    this.#showSeats();
  }

  async #hint() {
    const signal = this.hinting.start();
    this.#showTools(true);
    /** @type {Analysis} */
    const { lines } = await runJob('analysis', { ...lineOf(this.game), seconds: 1 }, signal).finally(() =>
      this.#showTools(),
    );
    this.#render(false, `Hint: try ${lines[0].move}.`);
    this.table.advise(pathsOf(lines[0], 'best'));
  }

  #togglePause() {
    this.#paused = !this.#paused;
    return this.#paused ? this.#render() : this.#resume();
  }

  #undo() {
    this.#paused = this.#watching;
    return this.#change('undo');
  }

  /** @returns {Omit<import('../table.js').Showing, 'frame'>} */
  #situation() {
    const { game } = this;
    const name = GAMES[game.game][this.#side];
    if (this.#offline) {
      const { prompt, retry } = this.#offline;
      return {
        title: 'Waiting for the server',
        prompt,
        mood: 'bad',
        actions: [button('Retry', 'undo', retry)],
      };
    }
    if (this.ply < game.moves.length) {
      const back = button('Back to the game', 'last', () => this.#go(game.moves.length));
      return {
        title: this.ply ? `After move ${game.frames[this.ply].count ?? this.ply}` : 'The start',
        actions: [back],
      };
    }
    if (game.ending) return this.#outcome(game.ending);
    if (this.#personToMove) {
      const task = game.frames[this.ply].setup ? 'set up' : 'move';
      return {
        title: game[other(this.#side)].level ? `Your turn to ${task}` : `${name} to ${task}`,
        picker: this.table.pickerFor(game),
        notice:
          game.announcement && `${claimText(game.game, game.announcement)}: the computer has proved it.`,
        threat: preferences.threats ? game.threat : null,
      };
    }
    const control = button(this.#paused ? 'Resume' : 'Pause', this.#paused ? 'play' : 'pause', () =>
      this.#togglePause(),
    );
    if (this.#paused) return { title: 'Paused', actions: [control] };
    return { title: `${name} is thinking`, mood: 'busy', actions: this.#watching ? [control] : [] };
  }

  /** @param {import('../types.js').Ending} ending @returns {Omit<import('../table.js').Showing, 'frame'>} */
  #outcome({ result, text }) {
    const { game } = this;
    const winner = /** @type {Side | undefined} */ ({ '1-0': 'first', '0-1': 'second' }[result]);
    const beatComputer = winner && !game[winner].level && game[other(winner)].level > 0;
    const again = () =>
      startGame({ ...lineOf(game, []), first_level: game.second.level, second_level: game.first.level });
    return {
      title: beatComputer ? 'You win!' : winner ? `${GAMES[game.game][winner]} wins` : 'A draw',
      prompt: game.detail ? `${result}: ${game.detail}` : `${text}.`,
      mood: winner && !game[winner].level ? 'good' : undefined,
      actions: [
        link('Review', 'chart', address('analysis', { from: game.id, review: 1, view: this.#bottomSide }), {
          class: 'button primary',
        }),
        button('Rematch', 'swap', () => this.table.run(again), {
          title: 'Play again, with the sides changed',
        }),
      ],
    };
  }

  /** @returns {Side} */
  get #bottomSide() {
    return this.table.host.flipped() ? 'second' : 'first';
  }

  #showSeats() {
    [other(this.#bottomSide), this.#bottomSide].forEach((side, index) => {
      const change = (/** @type {number} */ level) =>
        this.table.run(() => this.#change('players', { [`${side}_level`]: level }));
      showSeat(this.#seats[index], this.game, this.game.frames[this.ply], side, change);
    });
  }

  #showTools(hinting = false) {
    const { game, ply } = this;
    const offline = this.#offline !== null;
    const mayHint = this.#personToMove && ply === game.moves.length && !game.frames[ply].setup;
    const mayUndo =
      game.moves.length > (this.#personToMove && game[other(this.#side)].level ? 1 : 0) ||
      game.ending?.reason === 'resignation';
    refill(
      this.#tools,
      button('Undo', 'undo', () => this.table.run(() => this.#undo()), { disabled: !mayUndo || offline }),
      button('Hint', 'hint', () => this.table.run(() => this.#hint()), {
        disabled: !mayHint || offline,
        'aria-busy': hinting,
      }),
      button('Resign', 'flag', () => this.#resign(), {
        disabled: Boolean(game.ending) || this.#watching || offline,
      }),
      link(
        'Analyse',
        'search',
        address('analysis', { from: game.id, ply: String(ply), view: this.#bottomSide }),
      ),
      button('Save', 'share', () => this.#share()),
    );
  }

  /** @param {string} [prompt] */
  #render(animate = false, prompt) {
    const { game, ply } = this;
    this.hinting.stop();
    this.#showSeats();
    this.#showTools();
    this.moves.show(this.#root.nearest(game.moves.slice(0, ply)), this.#root);
    return this.table.show({ frame: game.frames[ply], animate, prompt, ...this.#situation() });
  }
}

/** @param {import('../main.js').Visit} visit */
export async function gameView({ query, signal }) {
  const game = await request('GET', `games/${encodeURIComponent(query.get('id') ?? '')}`);
  return new GameView(/** @type {Game} */ (game), signal).element;
}
