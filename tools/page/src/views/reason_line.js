import { fetchScene, lineOf } from '../api.js';
import { pathsOf } from '../board/moves.js';
import { pause } from '../dom.js';
import { button } from '../widgets.js';

/** @import { TreeNode } from '../study/tree.js' */
/** @import { Frame, ReviewNote } from '../types.js' */
/** @import { AnalysisView } from './analysis.js' */

/** @typedef {{text: string, line: string[], ply?: number}} Explanation */

const STEP_MILLISECONDS = 1100;

/** Reasons that are about the same move of one line are told together. @param {ReviewNote} review */
export function explanationsOf({ reasons = [] }) {
  /** @type {Explanation[]} */
  const groups = [];
  for (const { text, line = [], ply } of reasons) {
    const same = groups.find((group) => String(group.line) === String(line) && group.ply === ply);
    if (same) same.text += ` ${text}`;
    else groups.push({ text, line, ply });
  }
  return groups;
}

/** The line that shows why a move is a fault. While the board is on it, the next move is drawn. */
export class ReasonLine {
  /**
   * @param {AnalysisView} view @param {TreeNode} fault @param {Explanation} explanation
   * @param {string[]} path From the start of the study to the end of the line. @param {Frame[]} frames
   */
  constructor(view, fault, { text, line, ply }, path, frames) {
    this.view = view;
    this.fault = fault;
    this.text = text;
    this.path = path;
    this.frames = frames;
    /** The reason is about the move from here. */
    this.keyPly = fault.ply - 1 + (ply ?? Number(line[0] === fault.move));
  }

  /** @param {AnalysisView} view @param {TreeNode} fault @param {Explanation} explanation */
  static async load(view, fault, explanation) {
    const path = [...fault.path().slice(0, -1), ...explanation.line];
    const { moves, frames } = await fetchScene(lineOf(view.study.start, path));
    return new ReasonLine(view, fault, explanation, moves, frames);
  }

  get onView() {
    const { node } = this.view;
    return (
      node.ply >= Math.min(this.keyPly, this.fault.ply) &&
      node.path().every((move, ply) => move === this.path[ply])
    );
  }

  arrows() {
    const { ply } = this.view.node;
    const next = this.frames[ply + 1]?.last;
    const isOwn = (ply - this.fault.ply) % 2 !== 0;
    return next ? pathsOf(next, isOwn ? 'best' : 'threat') : [];
  }

  playButton() {
    const play = () => this.view.table.run(() => this.#play());
    return (
      this.view.node.ply < this.path.length && button('Play it out', 'play', play, { class: 'button small' })
    );
  }

  /** Any other step stops it. */
  async #play() {
    const { view, path } = this;
    view.edit({ kind: 'line', path });
    view.study.root.nearest(path).follow();
    for (let ply = view.node.ply + 1; ply <= path.length; ++ply) {
      const signal = await view.visit(path.slice(0, ply));
      await pause(STEP_MILLISECONDS);
      signal.throwIfAborted();
    }
  }
}
