import { fetchScene, Latest, lastFrame, lineOf, request } from '../api.js';
import { h, pause, refill } from '../dom.js';
import { openLoadDialog, openShareDialog } from '../exchange.js';
import { address, GAMES, lineAddress, replaceAddress } from '../games.js';
import { inTab } from '../keeping.js';
import { MoveList } from '../move_list.js';
import { preferences } from '../preferences.js';
import { Proofs } from '../study/proofs.js';
import { studyFor } from '../study/sources.js';
import { Table } from '../table.js';
import { button, link, openDialog } from '../widgets.js';
import { EnginePanel } from './engine_panel.js';
import { ExplorerPanel } from './explorer_panel.js';
import { gameTabs } from './game_tabs.js';
import { newGameForm } from './new_game.js';
import { badgeFor, ReviewPanel } from './review_panel.js';
import { StudyPanel } from './study_panel.js';

/** @import { ProvedLine } from '../study/proofs.js' */
/** @import { Edit, Study } from '../study/study.js' */
/** @import { TreeNode } from '../study/tree.js' */
/** @import { Scene } from '../types.js' */

/** How long a defence stays on view before the proof answers it. */
const ANSWER_MILLISECONDS = 350;

/** A board on which either side may move, and the study that keeps all that is tried on it. */
export class AnalysisView {
  #tools = h('div', { class: 'tools' });

  /** @param {Study} study @param {Scene} start @param {string | null} gameId @param {AbortSignal} signal */
  constructor(study, start, gameId, signal) {
    this.study = study;
    this.gameId = gameId;
    this.signal = signal;
    this.scene = start;
    this.node = study.root;
    this.loading = new Latest(signal);
    this.proofs = new Proofs(study.start, lastFrame(start).side);
    /** @type {Table} */
    this.table = new Table(start.game, signal, (move) => this.#play([move]));
    /** @type {MoveList} */
    this.moves = new MoveList(lastFrame(start), signal, {
      go: (node) => this.go(node),
      flip: () => this.flip(),
      type: (move) => this.table.run(() => this.#play([move])),
      decorate: badgeFor,
    });
    /** @type {EnginePanel} */
    this.engine = new EnginePanel(this);
    /** @type {ReviewPanel} */
    this.review = new ReviewPanel(this);
    /** @type {ExplorerPanel} */
    this.explorer = new ExplorerPanel(this);
    /** @type {StudyPanel} */
    this.notes = new StudyPanel(this);
    this.element = this.table.arrange({
      bar: this.engine.bar,
      tabs: gameTabs('analysis', start.game),
      panel: [this.engine.element, this.moves.list, this.moves.stepper, this.#tools],
      aside: [this.review.element, this.notes.element, this.explorer.element],
    });
    study.onMerge = () => this.#refresh();
  }

  flip() {
    this.table.flip();
    this.engine.bar.classList.toggle('flipped', this.table.host.flipped());
    this.#showAddress();
  }

  /** Shows a position of the study. @param {TreeNode} node */
  go(node) {
    return this.table.run(() => this.visit(node.path()));
  }

  /** Adds moves to the study, and shows where they lead. @param {TreeNode} from @param {string[]} moves */
  branch(from, moves) {
    return this.table.run(() => this.visit([...from.path(), ...moves]));
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.study.edit(edit);
    this.notes.save();
    this.#refresh();
  }

  /** Puts a proof's longest line into the move list. @param {TreeNode} node @param {ProvedLine} line */
  addProof(node, { winner, plies, moves }) {
    const path = [...node.path(), ...moves];
    const notes = [node, ...moves].map((_, index) => ({ proof: { winner, plies: plies - index } }));
    this.edit({ kind: 'line', path, notes });
    this.study.root.nearest(path).follow();
  }

  /** Moves that are new join the study, even if the user has gone on meanwhile. @param {string[]} path */
  async visit(path) {
    const signal = this.loading.start();
    const adds = this.study.root.nearest(path).ply < path.length;
    const scene = await fetchScene(lineOf(this.study.start, path), true).catch((error) => {
      signal.throwIfAborted();
      this.#refresh();
      throw error;
    });
    if (adds && this.study.root.nearest(scene.moves).ply < path.length) {
      this.study.edit({ kind: 'line', path: scene.moves });
      this.notes.save();
    }
    signal.throwIfAborted();
    const animate = path.length === this.node.ply + 1;
    this.scene = scene;
    this.node = this.study.root.nearest(scene.moves);
    this.#refresh(animate);
    this.engine.examine();
    this.explorer.show();
    return signal;
  }

  /** The user's own move may be an attempt at a fault, or a defence against a proof. @param {string[]} moves */
  async #play(moves) {
    const trying = this.review.trying;
    const signal = await this.visit([...this.scene.moves, ...moves]);
    const { node } = this;
    if (trying) this.review.judge(node);
    else if (this.proofs.defends(node) && !this.scene.ending)
      this.table.run(() => this.#answer(node, signal));
  }

  /** @param {TreeNode} node @param {AbortSignal} signal */
  async #answer(node, signal) {
    const line = this.proofs.lookUp(node)?.line ?? (await this.engine.solve());
    if (!line) return;
    this.addProof(node, line);
    await pause(ANSWER_MILLISECONDS);
    if (!signal.aborted) await this.visit([...node.path(), line.moves[0]]);
  }

  /** Draws everything that depends on the study. */
  #refresh(animate = false) {
    if (this.signal.aborted) return;
    const { scene, study } = this;
    const node = (this.node = study.root.nearest(scene.moves));
    this.moves.show(node, study.version);
    if (node.ply < scene.moves.length) return void this.go(node);
    const frame = lastFrame(scene);
    const side = GAMES[scene.game][frame.side];
    const defending = node.notes.proof && node.notes.proof.winner !== frame.side && !scene.ending;
    const arrows = this.review.arrows();
    // A reason draws the opponent's move as a threat, and two would be confused.
    const warns = preferences.threats && !arrows?.some(({ kind }) => kind === 'threat');
    this.table.show({
      frame,
      animate,
      title: scene.ending?.text ?? `${side} to ${frame.setup ? 'set up' : 'move'}`,
      prompt:
        defending && !this.review.trying ? 'Try any defence: the proof answers it.' : this.review.prompt(),
      actions: this.review.actions(),
      arrows,
      picker: this.table.pickerFor(scene),
      threat: warns ? scene.threat : null,
    });
    this.review.show();
    this.notes.show();
    this.#showTools();
    this.#showAddress();
  }

  #showAddress() {
    const { study, node, gameId } = this;
    const view = this.table.host.flipped() ? 'second' : undefined;
    const ply = String(node.ply);
    const unkept = () =>
      gameId
        ? address('analysis', { from: gameId, ply, view })
        : lineAddress('analysis', lineOf(study.start, node.end().path()), { ply, view });
    const moves = node.end().path().join(',');
    const hash = study.kept ? address('analysis', { study: study.id, moves, ply, view }) : unkept();
    if (this.signal.aborted || !location.hash.startsWith('#/analysis')) return;
    replaceAddress(hash);
    inTab.set('analysis', hash);
  }

  #showTools() {
    const { scene, node } = this;
    refill(
      this.#tools,
      button('Review', 'chart', () => this.review.run(), { disabled: node.end().ply === 0 }),
      link('Edit', 'edit', lineAddress('editor', scene)),
      button('Play on', 'play', () => openDialog('Play from here', newGameForm(scene, false)), {
        disabled: Boolean(scene.ending),
      }),
      button('Load', 'open', openLoadDialog),
      button('Save', 'share', () => this.#share()),
    );
  }

  #share() {
    const { study, node } = this;
    const end = node.end();
    const { ending } = end.notes;
    const played = { ...lineOf(study.start, end.path()), ...study.names, start: this.moves.start, ending };
    openShareDialog(played, node.ply, lastFrame(this.scene).position, () =>
      request('POST', 'study/record', study.stored()),
    );
  }
}

/** @param {import('../main.js').Visit} visit */
export async function analysisView(visit) {
  const { query, line, signal } = visit;
  const study = await studyFor(visit);
  const view = new AnalysisView(study, await fetchScene(study.start), query.get('from'), signal);
  const end = study.root.nearest(line.moves).end();
  end.follow();
  await view.visit(end.path().slice(0, Number(query.get('ply') ?? Infinity)));
  if (query.get('view') === 'second') view.flip();
  if (study.unsaved) view.notes.save();
  if (query.has('review') && end.trail().some((node) => node.parent && !node.notes.review)) view.review.run();
  return view.element;
}
