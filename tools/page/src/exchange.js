// The dialogs through which games and positions come in and go out.

import { lineOf, request } from './api.js';
import { download, fill, h } from './dom.js';
import { movesText, positionText, readLink } from './forms.js';
import { address, lineAddress } from './games.js';
import { readStudy } from './study/sources.js';
import { Study } from './study/study.js';
import { Trouble } from './trouble.js';
import { button, openDialog, toast } from './widgets.js';

/** @import { Game } from './types.js' */

const MAX_FILE_BYTES = 900_000;

let starting = false;

/** Stores a new game on the server and goes to it. @param {object} fields */
export async function startGame(fields) {
  if (starting) return;
  starting = true;
  /** @type {Game} */
  const game = await request('POST', 'games', fields).finally(() => (starting = false));
  location.hash = address('game', { id: game.id });
}

/** @param {string} text */
async function playText(text) {
  const link = readLink(text);
  if (!link) return startGame({ text });
  const { query, line, hash } = link;
  if (['id', 'study', 'from'].some((name) => query.has(name))) return void (location.hash = hash);
  return startGame(lineOf(line, line.moves.slice(0, Number(query.get('ply') ?? Infinity))));
}

/** Where the analysis of a text is. @param {string} text */
async function analysisOf(text) {
  const link = readLink(text);
  const game = link?.query.get('id');
  if (link) return game ? address('analysis', { from: game }) : link.hash;
  const study = new Study(await readStudy(text));
  study.edit({ kind: 'names', names: {} }); // the view saves a study that has an edit
  return address('analysis', { study: study.id });
}

/** Like the command line, it takes UTF-8 alone. @param {File} file */
export async function readText(
  file,
  maxBytes = MAX_FILE_BYTES,
  advice = 'take out the one game that you want, or use Import',
) {
  if (file.size > maxBytes) throw new Error(`${file.name} is too large: ${advice}.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const [readable] = new TextDecoder().decode(bytes).split('\ufffd');
    throw new Error(`${file.name}, line ${readable.split('\n').length}, is not UTF-8: save it as UTF-8.`);
  }
}

export function openLoadDialog() {
  const example = '1. 321123 321123\n2. c1-e3';
  const text = h('textarea', {
    rows: 5,
    'aria-label': 'A game or a position',
    placeholder: example,
    spellcheck: 'false',
    autofocus: true,
  });
  const file = h('input', { type: 'file', 'aria-label': 'A saved game' });
  const trouble = new Trouble();
  /** @param {() => Promise<unknown>} act */
  const reporting = (act) => () =>
    /^[^[]*"puzzles":\s*\[/.test(text.value)
      ? trouble.say('These are puzzles. Load them in Puzzles.')
      : trouble.run(act);
  const analyse = async () => {
    const hash = await analysisOf(text.value);
    dialog.close();
    location.hash = hash;
  };
  const choose = async () => {
    if (file.files?.[0]) text.value = await readText(file.files[0]);
  };
  file.addEventListener('change', () => trouble.run(choose));
  const dialog = openDialog(
    'Load a game or position',
    h(
      'p',
      { class: 'muted' },
      'Moves, a position, a link, a saved game or a site’s export. Of several games it takes the first.',
    ),
    text,
    file,
    trouble.element,
    h(
      'div',
      { class: 'row' },
      button(
        'Open as a game',
        'play',
        reporting(() => playText(text.value)),
        { class: 'button primary' },
      ),
      button('Analyse', 'search', reporting(analyse)),
    ),
  );
}

/** @param {string} label @param {string} value */
function copyField(label, value) {
  const input = value.includes('\n')
    ? h('textarea', { rows: 4, readonly: true }, value)
    : h('input', { type: 'text', readonly: true, value });
  input.addEventListener('focus', () => input.select());
  const copy = async () => {
    input.select();
    // The clipboard is closed to a page that another machine serves without TLS.
    if (!navigator.clipboard) return toast('Press Ctrl-C to copy.');
    await navigator.clipboard.writeText(value);
    fill(copyButton, 'Copied');
  };
  const copyButton = button('Copy', null, copy);
  return h('div', { class: 'copy' }, h('label', { class: 'field' }, label, input), copyButton);
}

/**
 * @param {import('./forms.js').Played} line @param {number} ply @param {string | null} position
 * @param {() => Promise<object>} fetchRecord
 */
export function openShareDialog(line, ply, position, fetchRecord) {
  const trouble = new Trouble();
  const name = `${line.game}-${new Date().toISOString().slice(0, 10)}.jsonl`;
  const save = async () => download(name, `${JSON.stringify(await fetchRecord())}\n`);
  const place = lineAddress('analysis', line, { ply: ply < line.moves.length ? String(ply) : undefined });
  openDialog(
    'Save and share',
    copyField('Link to this position', new URL(place, location.href).href),
    position && copyField('Position', positionText(line, position)),
    line.moves.length > 0 && copyField('Moves of this line', movesText(line)),
    h(
      'div',
      { class: 'row' },
      button('Save as a file', 'share', () => trouble.run(save), { class: 'button primary' }),
    ),
    trouble.element,
  );
}
