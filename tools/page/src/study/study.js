import { CONFLICT, hasStatus, lineOf, NOT_FOUND, request } from '../api.js';
import { inBrowser } from '../keeping.js';
import { readTree, writeTree } from './tree.js';

/** @import { Notes, StoredStudy, StudyNames } from '../types.js' */

/**
 * A change that can be made again, to a study that another tab has changed meanwhile. The `notes` of a line
 * are for its last nodes.
 * @typedef {{kind: 'line', path: string[], notes?: Notes[]}
 *   | {kind: 'comment', path: string[], text: string, was: string}
 *   | {kind: 'promote' | 'remove', path: string[]}
 *   | {kind: 'names', names: Partial<StudyNames>}} Edit
 */

/** @typedef {{study: StoredStudy, edits: Edit[]}} Unsaved */

const UNSAVED = 'unsaved-1-';

const freshId = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {string} id @returns {Promise<StoredStudy | null>} */
const fetchStudy = (id) =>
  request('GET', `studies/${encodeURIComponent(id)}`).catch((error) => {
    if (hasStatus(error, NOT_FOUND)) return null;
    throw error;
  });

/** A tree of moves with its names. The browser keeps each edit until the server has it. */
export class Study {
  /** @type {Edit[]} */
  #edits = [];
  /** @type {Promise<void> | null} */
  #saving = null;
  #key;
  /** Goes up with every change. */
  version = 0;
  /** Called when the tree has been replaced by one with another tab's changes. */
  onMerge = () => {};

  /** @param {StoredStudy} stored */
  constructor(stored, id = freshId()) {
    this.id = id;
    this.#key = `${UNSAVED}${id}-${Date.now()}-${freshId()}`;
    this.revision = stored.revision ?? 0;
    this.start = lineOf({ ...stored, moves: [] });
    /** @type {StudyNames} */
    this.names = { name: stored.name, first: stored.first, second: stored.second };
    this.root = readTree(stored.nodes);
  }

  /** With the edits that earlier pages could not save. @param {string} id */
  static async open(id) {
    // In this order, since a view that was left may still be saving.
    const keys = inBrowser.keys(`${UNSAVED}${id}-`);
    const drafts = keys.flatMap((key) => /** @type {Unsaved | null} */ (inBrowser.get(key)) ?? []);
    const base = (await fetchStudy(id)) ?? drafts[0]?.study;
    if (!base) return null;
    const study = new Study(base, id);
    study.#edits = drafts.flatMap((draft) => draft.edits);
    study.#replay();
    study.#keep();
    for (const key of keys) inBrowser.set(key, null);
    return study;
  }

  static async saveAll() {
    const ids = new Set(inBrowser.keys(UNSAVED).map((key) => key.slice(UNSAVED.length).split('-')[0]));
    for (const id of ids) await (await Study.open(id))?.save();
  }

  get unsaved() {
    return this.#edits.length > 0;
  }

  /** Until its first edit, a study is only the line that it was opened with. */
  get kept() {
    return this.revision > 0 || this.unsaved;
  }

  /** @returns {StoredStudy} */
  stored() {
    const { game, setup_rows, allow_null_moves, position } = this.start;
    return { game, setup_rows, allow_null_moves, position, ...this.names, nodes: writeTree(this.root) };
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#apply(edit);
    const last = this.#edits.at(-1);
    const typing =
      edit.kind === 'comment' && last?.kind === 'comment' && String(last.path) === String(edit.path);
    if (typing) this.#edits.splice(-1, 1, { ...edit, was: last.was });
    else this.#edits.push(edit);
    this.#keep();
  }

  /** Resolves when the server has every edit. */
  save() {
    return (this.#saving ??= this.#send().finally(() => (this.#saving = null)));
  }

  async #send() {
    while (this.unsaved) {
      const sent = new Set(this.#edits);
      try {
        /** @type {{revision: number}} */
        const saved = await request('POST', `studies/${this.id}`, {
          ...this.stored(),
          revision: this.revision,
        });
        this.revision = saved.revision;
        this.#edits = this.#edits.filter((edit) => !sent.has(edit));
        this.#keep();
      } catch (error) {
        if (!hasStatus(error, CONFLICT)) throw error;
        await this.#merge();
      }
    }
  }

  async #merge() {
    const stored = await fetchStudy(this.id);
    this.revision = stored?.revision ?? 0;
    if (!stored) return;
    ({ root: this.root, names: this.names } = new Study(stored));
    this.#replay();
    this.onMerge();
  }

  /** Of two comments on one move, neither is lost. */
  #replay() {
    for (const edit of this.#edits) {
      const theirs = edit.kind === 'comment' && this.root.grow(edit.path).notes.comment;
      const clash = theirs && theirs !== edit.was && !edit.text.includes(theirs);
      if (!clash) this.#apply(edit);
      else if (!theirs.includes(edit.text)) this.#apply({ ...edit, text: `${theirs}\n${edit.text}` });
    }
    ++this.version;
  }

  #keep() {
    inBrowser.set(this.#key, this.unsaved ? { study: this.stored(), edits: this.#edits } : null);
  }

  /** @param {Edit} edit */
  #apply(edit) {
    ++this.version;
    if (edit.kind === 'names') {
      Object.assign(this.names, edit.names);
    } else if (edit.kind === 'comment') {
      this.root.grow(edit.path).notes.comment = edit.text || undefined;
    } else if (edit.kind === 'line') {
      const { notes = [] } = edit;
      const trail = this.root.grow(edit.path).trail();
      notes.forEach((note, index) => Object.assign(trail[trail.length - notes.length + index].notes, note));
    } else {
      const node = this.root.nearest(edit.path);
      if (node.ply < edit.path.length || !node.parent) return;
      const others = node.parent.children.filter((child) => child !== node);
      node.parent.children = edit.kind === 'promote' ? [node, ...others] : others;
    }
  }
}
