import { fetchScene, Latest, lineOf, request } from '../api.js';
import { h, refill } from '../dom.js';
import { openLoadDialog, openShareDialog } from '../exchange.js';
import { GAMES, lineAddress } from '../games.js';
import { MoveList } from '../move_list.js';
import { preferences } from '../preferences.js';
import { Table } from '../table.js';
import { button, link, openDialog } from '../widgets.js';
import { EnginePanel } from './engine_panel.js';
import { gameTabs } from './game_tabs.js';
import { newGameForm } from './new_game.js';
import { ReviewPanel } from './review_panel.js';

/** @import { Scene } from '../types.js' */

/** @param {string[]} moves @param {string[]} start */
const beginsWith = (moves, start) => start.every((move, index) => moves[index] === move);

/** A board on which either side may move. It keeps the game that it was opened with, and one variation. */
class AnalysisView {
  #tools = h('div', { class: 'tools' });

  /** @param {Scene} whole @param {AbortSignal} signal */
  constructor(whole, signal) {
    this.scene = whole;
    this.main = whole.moves;
    this.line = whole.moves;
    this.loading = new Latest(signal);
    const play = (/** @type {string[]} */ moves) => this.visit([...this.scene.moves, ...moves]);
    this.table = new Table(whole.game, signal, (move) => play([move]));
    this.engine = new EnginePanel(this.table, play);
    this.moves = new MoveList(signal, {
      go: (ply) => this.visit(this.line.slice(0, ply)),
      flip: () => this.flip(),
      type: (move) => play([move]),
    });
    this.review = new ReviewPanel(whole.game, signal, {
      go: (ply) => this.#returnToGame(ply),
      branch: (ply, move) => this.visit([...this.main.slice(0, ply), move]),
    });
    const panel = [this.engine.element, this.review.element, this.moves.elements, this.#tools];
    this.table.status.prepend(gameTabs('analysis', whole.game));
    this.element = this.table.arrange({ bar: this.engine.bar, panel });
  }

  flip() {
    this.table.flip();
    this.engine.bar.classList.toggle('flipped', this.table.host.flipped());
  }

  /** @param {string[]} moves */
  async visit(moves) {
    const signal = this.loading.start();
    const scene = await fetchScene(lineOf(this.scene, moves));
    signal.throwIfAborted();
    const animate = scene.moves.length === this.scene.moves.length + 1;
    this.scene = scene;
    if (!beginsWith(this.line, scene.moves))
      this.line = beginsWith(this.main, scene.moves) ? this.main : scene.moves;
    const view = this.table.host.flipped() ? 'second' : undefined;
    history.replaceState(
      null,
      '',
      lineAddress('analysis', lineOf(scene, this.line), { ply: String(moves.length), view }),
    );
    const frame = scene.frames[moves.length];
    const strayed = this.main.length > 0 && !beginsWith(this.line, this.main);
    const fork = this.main.findIndex((move, index) => move !== this.line[index]);
    this.table.show({
      frame,
      animate,
      title: scene.ending?.text ?? `${GAMES[scene.game][frame.side]} to ${frame.setup ? 'set up' : 'move'}`,
      picker: this.table.pickerFor(scene),
      threat: preferences.threats ? scene.threat : null,
      actions: strayed ? [button('Back to the game', 'undo', () => this.#returnToGame(fork + 1))] : [],
    });
    this.#showMoves();
    this.engine.examine(scene);
  }

  async runReview() {
    this.main = this.line;
    await this.review.run(lineOf(this.scene, this.main));
    this.#showMoves();
  }

  /** @param {number} ply */
  #returnToGame(ply) {
    this.line = this.main;
    return this.visit(this.main.slice(0, ply));
  }

  #showMoves() {
    const { scene, line, main } = this;
    const ply = scene.moves.length;
    const { position } = scene.frames[ply];
    const whole = lineOf(scene, line);
    const inGame = (/** @type {number} */ index) => beginsWith(main, line.slice(0, index + 1));
    this.moves.show(line, scene.frames[0].side, ply, (index) => inGame(index) && this.review.badgeFor(index));
    this.review.show(beginsWith(main, scene.moves) ? ply : null);
    refill(
      this.#tools,
      button('Review', 'chart', () => this.runReview(), { disabled: line.length === 0 }),
      link('Edit', 'edit', lineAddress('editor', { ...lineOf(scene, []), position: position ?? undefined })),
      button('Play on', 'play', () => openDialog('Play from here', newGameForm(scene, false)), {
        disabled: Boolean(scene.ending),
      }),
      button('Load', 'open', openLoadDialog),
      button('Save', 'share', () =>
        openShareDialog(whole, ply, position, () => request('POST', 'record', whole)),
      ),
    );
  }
}

/** @param {import('../main.js').Visit} visit */
export async function analysisView({ query, line, signal }) {
  const whole = await fetchScene(line);
  const view = new AnalysisView(whole, signal);
  if (query.get('view') === 'second') view.flip();
  await view.visit(whole.moves.slice(0, Number(query.get('ply') ?? Infinity)));
  if (query.has('review')) view.runReview();
  return view.element;
}
