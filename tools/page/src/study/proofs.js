import { lineOf, runJob } from '../api.js';
import { other } from '../games.js';

/** @import { Analysis, Claim, Line, Score, Side } from '../types.js' */
/** @import { TreeNode } from './tree.js' */

/** @typedef {Analysis & {no_result_within: number, yielded?: boolean, proof?: string}} Solution */
/** @typedef {{plies: number, nodes: [string, number | null][][]}} ProofFile As docs/solving.md has it. */
/** @typedef {Claim & {moves: string[]}} ProvedLine */

/** No claim reaches further. */
const LONGEST_CLAIM = 256;

/** A winning strategy, and its file. */
class Strategy {
  /** @type {number[]} */
  #lengths = [];

  /** @param {string} text @param {Side} winner */
  constructor(text, winner) {
    this.text = text;
    this.winner = winner;
    /** @type {ProofFile} */
    this.file = JSON.parse(text);
  }

  /** The longest line after those moves, if the strategy lists them. @param {string[]} played */
  lineAfter(played) {
    const { nodes, plies } = this.file;
    /** @type {number | null} */
    let at = 0;
    for (const move of played)
      at = at === null ? null : (nodes[at].find(([own]) => own === move)?.[1] ?? null);
    if (at === null) return null;
    const moves = [];
    const left = Math.min(this.#length(at), plies - played.length);
    while (at !== null && nodes[at].length > 0) {
      /** @type {[string, number | null]} */
      const branch = nodes[at].reduce((one, two) =>
        this.#length(two[1]) > this.#length(one[1]) ? two : one,
      );
      moves.push(branch[0]);
      at = branch[1];
    }
    return { winner: this.winner, plies: left, moves };
  }

  /** Where no defence is listed, any move loses to the next. @param {number | null} at @returns {number} */
  #length(at) {
    if (at === null) return 0;
    const branches = this.file.nodes[at];
    return (this.#lengths[at] ??= branches.length
      ? 1 + Math.max(...branches.map(([, next]) => this.#length(next)))
      : 2);
  }
}

/** All that is proved about the positions of one study. */
export class Proofs {
  /** @type {WeakMap<TreeNode, Strategy>} */
  #strategies = new WeakMap();
  /** @type {WeakMap<TreeNode, Claim & {move: string}>} What the engine found on its way. */
  #found = new WeakMap();

  /** @param {Line} start @param {Side} opener */
  constructor(start, opener) {
    this.start = start;
    this.opener = opener;
  }

  /** @param {TreeNode} node */
  sideAt(node) {
    return node.ply % 2 ? other(this.opener) : this.opener;
  }

  /** @param {TreeNode} node @param {Score} score @returns {Claim | null} */
  #claimOf(node, { win_in, loss_in }) {
    const side = this.sideAt(node);
    if (win_in !== undefined) return { winner: side, plies: win_in };
    return loss_in === undefined ? null : { winner: other(side), plies: loss_in };
  }

  /** @param {TreeNode} node @param {{move: string, score: Score}} best */
  learn(node, { move, score }) {
    const claim = this.#claimOf(node, score);
    if (claim && claim.plies < (this.#found.get(node)?.plies ?? Infinity))
      this.#found.set(node, { ...claim, move });
  }

  /** The shortest win known. It outlasts any defence, and the move that proved it. @param {TreeNode} node */
  bound(node) {
    /** @type {(Claim & {move?: string}) | undefined} */
    let best;
    for (const step of node.trail().slice(-LONGEST_CLAIM)) {
      const holds = best && (this.sideAt(step) === best.winner || best.move === step.move);
      const inherited = best && holds ? { winner: best.winner, plies: best.plies - 1 } : undefined;
      const claims = [this.#found.get(step), ...this.#reviewed(step), step.notes.proof, inherited].filter(
        (claim) => !!claim,
      );
      [best] = claims.sort((one, two) => one.plies - two.plies);
    }
    return best;
  }

  /** What reviews proved, of the move to a node and of the moves from it. @param {TreeNode} node */
  #reviewed({ parent, notes, children }) {
    const before = parent && notes.review && this.#claimOf(parent, notes.review.score);
    const best = children.map((child) => {
      const { review } = child.notes;
      const claim = review && child.parent && this.#claimOf(child.parent, review.best_score);
      return claim && { ...claim, move: review.better };
    });
    return [before && { ...before, plies: before.plies - 1 }, ...best];
  }

  /** Whether the move to this node defends against a proof in the study. @param {TreeNode} node */
  defends(node) {
    return node.parent?.notes.proof?.winner === this.sideAt(node);
  }

  /** From the nearest strategy that covers the node. @param {TreeNode} node */
  lookUp(node) {
    const path = node.path();
    for (const step of node.trail().reverse()) {
      const strategy = this.#strategies.get(step);
      const line = strategy?.lineAfter(path.slice(step.ply));
      if (strategy && line) return { line, text: strategy.text };
    }
    return null;
  }

  /**
   * Never gives a longer win than one that is known.
   * @param {TreeNode} node @param {AbortSignal} signal @param {(sofar: Solution) => void} [onProgress]
   * @returns {Promise<Solution & {line?: ProvedLine}>}
   */
  async solve(node, signal, onProgress) {
    const body = { ...lineOf(this.start, node.path()), proof: true, max_plies: this.bound(node)?.plies };
    /** @type {Solution} */
    const solution = await runJob('solve', body, signal, onProgress);
    const [best] = solution.lines;
    const claim = best && this.#claimOf(node, best.score);
    if (!claim) return solution;
    if (solution.proof) this.#strategies.set(node, new Strategy(solution.proof, claim.winner));
    return { ...solution, line: { ...claim, moves: best.pv } };
  }
}
