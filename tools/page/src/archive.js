// All games and studies as one game file, out and in.

import { request } from './api.js';
import { download, fill, h } from './dom.js';
import { readText } from './exchange.js';
import { countText } from './games.js';
import { Trouble } from './trouble.js';
import { button, openDialog, toast } from './widgets.js';

const MAX_FILE_BYTES = 64 << 20;
const MAX_EXPORT_BYTES = 1_000_000;
const SHOWN_REFUSALS = 10;

/** As JSON in UTF-8, that many stay under the limit of a request. */
const BATCH_CHARACTERS = 300_000;

export async function exportAll() {
  const parts = [];
  const damaged = [];
  for (let from = 0; from !== null;) {
    /** @type {{text: string, damaged: string[], next: number}} */
    const page = await request('POST', 'export', { from });
    parts.push(page.text);
    damaged.push(...page.damaged);
    from = page.next;
  }
  const text = parts.join('');
  if (damaged.length > 0) toast(`Left out ${countText(damaged.length, 'damaged game')}: ${damaged[0]}`);
  else if (!text) toast('There is nothing to export yet.');
  if (text) download(`ringside-${new Date().toISOString().slice(0, 10)}.jsonl`, text);
}

/** A game file goes in several requests, and a site's export whole. @param {string} text */
function* batches(text) {
  if (text.length >= BATCH_CHARACTERS && text.match(/"(format|header)"/)?.[1] !== 'format') {
    if (new Blob([JSON.stringify(text)]).size > MAX_EXPORT_BYTES)
      throw new Error(
        'An export may have at most 1 MB here. “ringside import” turns a larger one into a game file.',
      );
    yield { text };
    return;
  }
  const lines = text.split(/\r\n?|\n/);
  for (let first = 0, end = 0; first < lines.length; first = end) {
    let size = lines[end++].length;
    while (end < lines.length && (size += lines[end].length + 1) < BATCH_CHARACTERS) ++end;
    yield { text: lines.slice(first, end).join('\n'), lines_before: first };
  }
}

/** @param {File} file */
async function importAll(file) {
  const text = await readText(file, MAX_FILE_BYTES, 'split it into files of at most 64 MiB');
  const total = { added: 0, present: 0, refused: /** @type {{line: number | null, error: string}[]} */ ([]) };
  for (const batch of batches(text)) {
    /** @type {typeof total} */
    const { added, present, refused } = await request('POST', 'import', batch);
    total.added += added;
    total.present += present;
    total.refused = total.refused.concat(refused);
  }
  return total;
}

function openImportDialog() {
  const file = h('input', { type: 'file', 'aria-label': 'A game file' });
  const outcome = h('div', { class: 'stack', role: 'status' });
  const trouble = new Trouble();
  const choose = async () => {
    if (!file.files?.[0]) return;
    fill(outcome, 'Importing…');
    const { added, present, refused } = await importAll(file.files[0]).finally(() => fill(outcome));
    fill(
      outcome,
      h('p', {}, `${added} added, ${present} here already, ${refused.length} refused.`),
      refused
        .slice(0, SHOWN_REFUSALS)
        .map(({ line, error }) => h('p', { class: 'problem' }, line && `Line ${line}: `, error)),
    );
  };
  file.addEventListener('change', () => trouble.run(choose));
  const about = h(
    'p',
    { class: 'muted' },
    'Adds every game and study of a game file, or of an export from Abstract Play, Boardspace or gyges-online. Nothing is replaced.',
  );
  const dialog = openDialog('Import games', about, file, trouble.element, outcome);
  dialog.addEventListener('close', () => file.value && dispatchEvent(new HashChangeEvent('hashchange')));
}

export const archiveButtons = () =>
  h(
    'div',
    { class: 'row' },
    button('Export all', 'share', exportAll),
    button('Import', 'open', openImportDialog),
  );
