// The dialogs through which games and positions come in and go out.

import { reasonOf, request } from './api.js';
import { fill, h } from './dom.js';
import { address, lineAddress } from './games.js';
import { button, openDialog, toast } from './widgets.js';

/** @import { Game, Line } from './types.js' */

const MAX_FILE_BYTES = 900_000;

/** Stores a new game on the server and goes to it. @param {object} fields */
export async function startGame(fields) {
  /** @type {Game} */
  const game = await request('POST', 'games', fields);
  location.hash = address('game', { id: game.id });
}

/** Like the command line, it takes UTF-8 alone. @param {File} file */
async function readText(file) {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} is too large: take out the one game that you want.`);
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
    rows: 7,
    'aria-label': 'A game or a position',
    placeholder: example,
    spellcheck: 'false',
    autofocus: true,
  });
  const file = h('input', { type: 'file', 'aria-label': 'A saved game' });
  const problem = h('p', { class: 'problem', role: 'alert' });

  /** @param {() => Promise<unknown>} act */
  const reporting = (act) => () => {
    fill(problem);
    act().catch((error) => fill(problem, reasonOf(error)));
  };
  const analyse = async () => {
    /** @type {Line} */
    const line = await request('POST', 'read', { text: text.value });
    dialog.close();
    location.hash = lineAddress('analysis', line);
  };
  const choose = async () => {
    if (file.files?.[0]) text.value = await readText(file.files[0]);
  };
  file.addEventListener('change', reporting(choose));
  const dialog = openDialog(
    'Load a game or position',
    h(
      'p',
      { class: 'muted' },
      'Paste a list of moves in any notation, a position or a saved game, or choose a file.',
    ),
    text,
    file,
    problem,
    h(
      'div',
      { class: 'row' },
      button(
        'Open as a game',
        'play',
        reporting(() => startGame({ text: text.value })),
        { class: 'button primary' },
      ),
      button('Analyse', 'search', reporting(analyse)),
    ),
  );
}

/** @param {string} label @param {string} value */
function copyField(label, value) {
  const input = h('input', { type: 'text', readonly: true, value });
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
 * @param {Line} line @param {number} ply @param {string | null} position
 * @param {() => Promise<object>} fetchRecord
 */
export function openShareDialog(line, ply, position, fetchRecord) {
  const save = async () => {
    const href = URL.createObjectURL(new Blob([`${JSON.stringify(await fetchRecord())}\n`]));
    h('a', { href, download: `${line.game}-${new Date().toISOString().slice(0, 10)}.jsonl` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const place = lineAddress('analysis', line, { ply: ply < line.moves.length ? String(ply) : undefined });
  openDialog(
    'Save and share',
    copyField('Link to this position', new URL(place, location.href).href),
    position && copyField('Position', position),
    line.moves.length > 0 && copyField('Moves', line.moves.join(' ')),
    h('div', { class: 'row' }, button('Save as a file', 'share', save, { class: 'button primary' })),
  );
}
