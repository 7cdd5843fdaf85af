/** @import { Notes, StoredNode } from '../types.js' */

/** A position of a study: the start, or what a move leads to. */
export class TreeNode {
  /** @type {TreeNode[]} The first is the main line. */
  children = [];
  /** @type {TreeNode | null} The child that was last on view. */
  followed = null;

  /** @param {TreeNode | null} parent @param {string} move @param {Notes} notes */
  constructor(parent = null, move = '', notes = {}) {
    this.parent = parent;
    this.move = move;
    this.notes = notes;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
    parent?.children.push(this);
  }

  /** Where a step forward leads. @returns {TreeNode | undefined} */
  get next() {
    return this.followed && this.children.includes(this.followed) ? this.followed : this.children[0];
  }

  /** The nodes from the start to this one. */
  trail() {
    /** @type {TreeNode[]} */
    const nodes = [this];
    for (let node = this.parent; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The moves that lead here. */
  path() {
    return this.trail()
      .slice(1)
      .map((node) => node.move);
  }

  /** Where stepping forward ends. @returns {TreeNode} */
  end() {
    return this.next?.end() ?? this;
  }

  /** Where the first children end, or the game did. @returns {TreeNode} */
  mainEnd() {
    return (!this.notes.ending && this.children[0]?.mainEnd()) || this;
  }

  /** The first move of the innermost variation that this node is in. */
  variation() {
    return this.trail().findLast((node) => node.parent && node.parent.children[0] !== node);
  }

  /** Makes stepping forward lead here. */
  follow() {
    for (const node of this.trail()) if (node.parent) node.parent.followed = node;
  }

  /** The last node that there is along those moves. @param {string[]} moves @returns {TreeNode} */
  nearest(moves) {
    /** @type {TreeNode} */
    let node = this;
    for (const move of moves) {
      const child = node.children.find((other) => other.move === move);
      if (!child) break;
      node = child;
    }
    return node;
  }

  /** Adds those of the moves that are new. @param {string[]} moves @returns {TreeNode} */
  grow(moves) {
    const known = this.nearest(moves);
    return moves.slice(known.ply - this.ply).reduce((parent, move) => new TreeNode(parent, move), known);
  }

  /** This node and all below it, each before its children. @param {TreeNode[]} nodes */
  all(nodes = []) {
    nodes.push(this);
    for (const child of this.children) child.all(nodes);
    return nodes;
  }
}

/** @param {StoredNode[]} stored */
export function readTree(stored) {
  /** @type {TreeNode[]} */
  const nodes = [];
  for (const { parent = 0, move, ...notes } of stored) nodes.push(new TreeNode(nodes[parent], move, notes));
  return nodes[0];
}

/** @param {TreeNode} root @returns {StoredNode[]} */
export function writeTree(root) {
  const nodes = root.all();
  const places = new Map(nodes.map((node, index) => [node, index]));
  return nodes.map(({ parent, move, notes }) =>
    parent ? { parent: places.get(parent), move, ...notes } : notes,
  );
}
