// Where the study of the analysis view comes from.

import { ApiError, fetchScene, lineOf, NOT_FOUND, request } from '../api.js';
import { Study } from './study.js';
import { readTree } from './tree.js';

/** @import { Line, Scene, StoredStudy } from '../types.js' */

/** A game, a study's file, a list of moves or a position. @param {string} text */
export async function readStudy(text) {
  /** @type {Scene & {study: StoredStudy}} */
  const { study } = await request('POST', 'read', { text });
  return study;
}

/** @param {Line} line */
async function studyOfLine(line) {
  const scene = await fetchScene(line, true);
  const nodes = [{}, ...scene.moves.map((move, parent) => ({ parent, move }))];
  return new Study({ ...lineOf(scene), name: '', first: '', second: '', nodes });
}

/** A game has one study, however often it is analysed. It gains what was played since. @param {string} id */
async function studyOfGame(id) {
  const played = await readStudy(
    JSON.stringify(await request('GET', `games/${encodeURIComponent(id)}/record`)),
  );
  const studyId = (parseInt(id[0], 16) ^ 8).toString(16) + id.slice(1);
  const study = (await Study.open(studyId)) ?? new Study(played, studyId);
  const end = readTree(played.nodes).end();
  const path = end.path();
  const known = study.root.nearest(path);
  if (known.ply < end.ply || known.notes.ending?.result !== end.notes.ending?.result) {
    const notes = end.trail().map((node) => ({ ending: node.notes.ending ?? null }));
    study.edit({ kind: 'line', path, notes });
    study.edit({ kind: 'promote', path: path.slice(0, known.ply + 1) });
  }
  study.root.nearest(path).follow();
  return study;
}

/** @param {import('../main.js').Visit} visit */
export async function studyFor({ query, line }) {
  const [id, game] = [query.get('study'), query.get('from')];
  if (game) return studyOfGame(game);
  if (!id) return studyOfLine(line);
  const study = await Study.open(id);
  if (!study) throw new ApiError(`there is no study with the id ${id}`, NOT_FOUND);
  return study;
}
