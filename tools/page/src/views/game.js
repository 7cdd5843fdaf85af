import { ApiError, isAbort, Latest, lineOf, request, runJob, UNREACHABLE } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { h, pause, refill } from '../dom.js';
import { openShareDialog, startGame } from '../exchange.js';
import { GAMES, lineAddress, other, SIDES } from '../games.js';
import { MoveList } from '../move_list.js';
import { prefer, preferences } from '../preferences.js';
import { Table } from '../table.js';
import { button, confirmFirst, link, toast, toggle } from '../widgets.js';
import { showSeat } from './seats.js';

/** @import { Analysis, Game, Side } from '../types.js' */

const CONFLICT = 409;
const NOT_FOUND = 404;
const RETRY_MILLISECONDS = 1500;

/** How long a move stays on view before the computer answers it. */
const BREATH_MILLISECONDS = { playing: 150, watching: 500 };

/** A game that the server keeps. */
class GameView {
  #paused = false;
  #offline = false;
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
    this.moves = new MoveList(signal, {
      go: (ply) => this.#go(ply),
      flip: () => this.#flip(),
      type: (move) => this.#change('move', { move }),
    });
    const threats = toggle('Warn me of threats', preferences.threats, (on) => {
      prefer({ threats: on });
      this.#render();
    });
    const [top, bottom] = this.#seats;
    this.element = this.table.arrange({ top, bottom, panel: [this.#tools, this.moves.elements, threats] });
    if (game.first.level && !game.second.level) this.table.flip();
    this.#accept(game);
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
    const following = this.ply === this.game.moves.length || !this.#watching;
    const animate = following && game.moves.length === this.ply + 1;
    const signal = this.thinking.start();
    this.game = game;
    this.ply = following ? game.moves.length : Math.min(this.ply, game.moves.length);
    await this.#render(animate);
    if (game.ending || this.#personToMove) return;
    await pause(BREATH_MILLISECONDS[this.#watching ? 'watching' : 'playing']);
    if (this.#paused) return;
    try {
      this.#accept(await runJob(`games/${game.id}/reply`, { revision: game.revision }, signal));
    } catch (error) {
      if (isAbort(error)) return;
      if (error instanceof ApiError && [CONFLICT, NOT_FOUND, UNREACHABLE].includes(error.status))
        return this.#catchUp();
      this.#paused = true;
      this.#render();
      throw error;
    }
  }

  /** @param {string} action @param {object} fields */
  async #change(action, fields = {}) {
    const { id, revision } = this.game;
    try {
      const game = await request('POST', `games/${id}/${action}`, { revision, ...fields });
      this.ply = this.game.moves.length;
      this.#accept(/** @type {Game} */ (game));
    } catch (error) {
      if (!(error instanceof ApiError) || ![CONFLICT, UNREACHABLE].includes(error.status)) throw error;
      if (error.status === CONFLICT) toast('The game had moved on. This is how it stands now.');
      await this.#catchUp();
    }
  }

  /** Fetches the game, waiting for the server if it is being restarted. */
  async #catchUp() {
    const signal = this.thinking.start();
    while (!signal.aborted) {
      try {
        /** @type {Game} */
        const game = await request('GET', `games/${this.game.id}`);
        this.#offline = false;
        if (!signal.aborted) this.#accept(game);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== UNREACHABLE) throw error;
        this.#offline = true;
        this.#render();
        await pause(RETRY_MILLISECONDS);
      }
    }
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
    return this.#paused ? this.#render() : this.#catchUp();
  }

  #undo() {
    this.#paused = this.#watching;
    return this.#change('undo');
  }

  /** @returns {Omit<import('../table.js').Showing, 'frame'>} */
  #situation() {
    const { game } = this;
    const name = GAMES[game.game][this.#side];
    if (this.#offline)
      return {
        title: 'Waiting for the server',
        prompt: 'Your game is saved. Start “ringside serve” again to go on.',
        mood: 'bad',
      };
    if (this.ply < game.moves.length) {
      const back = button('Back to the game', 'last', () => this.#go(game.moves.length));
      return { title: this.ply ? `After move ${this.ply}` : 'The start', actions: [back] };
    }
    if (game.ending) return this.#outcome(game.ending);
    if (this.#personToMove) {
      const task = game.frames[this.ply].setup ? 'set up' : 'move';
      return {
        title: game[other(this.#side)].level ? `Your turn to ${task}` : `${name} to ${task}`,
        picker: this.table.pickerFor(game),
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
        link('Review', 'chart', lineAddress('analysis', game, { review: 1, view: this.#bottomSide }), {
          class: 'button primary',
        }),
        button('Rematch', 'swap', again, { title: 'Play again, with the sides changed' }),
      ],
    };
  }

  /** @returns {Side} */
  get #bottomSide() {
    return this.table.host.flipped() ? 'second' : 'first';
  }

  #showSeats() {
    [other(this.#bottomSide), this.#bottomSide].forEach((side, index) => {
      const change = (/** @type {number} */ level) => this.#change('players', { [`${side}_level`]: level });
      showSeat(this.#seats[index], this.game, this.game.frames[this.ply], side, change);
    });
  }

  #showTools(hinting = false) {
    const { game, ply } = this;
    const mayHint = this.#personToMove && ply === game.moves.length && !game.frames[ply].setup;
    const mayUndo =
      game.moves.length > (this.#personToMove && game[other(this.#side)].level ? 1 : 0) ||
      game.ending?.reason === 'resignation';
    const resign = () => confirmFirst('Resign this game?', 'Resign', () => this.#change('resign'));
    const share = () =>
      openShareDialog(game, ply, game.frames[ply].position, () => request('GET', `games/${game.id}/record`));
    refill(
      this.#tools,
      button('Undo', 'undo', () => this.#undo(), { disabled: !mayUndo }),
      button('Hint', 'hint', () => this.#hint(), { disabled: !mayHint, 'aria-busy': hinting }),
      button('Resign', 'flag', resign, { disabled: Boolean(game.ending) || this.#watching }),
      link('Analyse', 'search', lineAddress('analysis', game, { ply: String(ply), view: this.#bottomSide })),
      button('Save', 'share', share),
    );
  }

  /** @param {string} [prompt] */
  #render(animate = false, prompt) {
    const { game, ply } = this;
    this.hinting.stop();
    this.#showSeats();
    this.#showTools();
    this.moves.show(game.moves, game.frames[0].side, ply);
    return this.table.show({ frame: game.frames[ply], animate, prompt, ...this.#situation() });
  }
}

/** @param {import('../main.js').Visit} visit */
export async function gameView({ query, signal }) {
  const game = await request('GET', `games/${encodeURIComponent(query.get('id') ?? '')}`);
  return new GameView(/** @type {Game} */ (game), signal).element;
}
