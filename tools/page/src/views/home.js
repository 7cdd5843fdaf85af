import { request } from '../api.js';
import { archiveButtons } from '../archive.js';
import { pieceIcon } from '../board/pieces.js';
import { h, refill } from '../dom.js';
import { openLoadDialog } from '../exchange.js';
import { address, countText, GAMES, resultText, studyTitle } from '../games.js';
import { inTab } from '../keeping.js';
import { Study } from '../study/study.js';
import { Trouble } from '../trouble.js';
import { button, confirmFirst, icon, iconButton } from '../widgets.js';
import { newGameForm } from './new_game.js';
import { playerName } from './seats.js';

/** @import { DamagedGame, StudySummary, Summary } from '../types.js' */

/** @typedef {Summary | StudySummary} Entry */
/** @typedef {{games?: Summary[], studies?: StudySummary[], damaged: DamagedGame[], more: boolean}} Page */

/** The stored games, or the stored studies, a page at a time. */
class StoredList {
  #list = h('ul', { class: 'games' });
  #more = h('div', { class: 'row' });
  trouble = new Trouble();
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Map<string, DamagedGame>} */
  damaged = new Map();
  elements = [this.trouble.element, this.#list, this.#more];

  /** @param {'games' | 'studies'} kind @param {HTMLElement} blank */
  constructor(kind, blank) {
    this.kind = kind;
    this.noun = kind === 'games' ? 'game' : 'study';
    this.blank = blank;
  }

  /** @param {Map<string, DamagedGame>} [told] Damaged files that another list shows. */
  async extend(told) {
    /** @type {Page} */
    const page = await request('GET', `${this.kind}/from/${this.#entries.size}`);
    for (const entry of page[this.kind] ?? []) this.#entries.set(entry.id, entry);
    for (const file of page.damaged) if (!told?.has(file.id)) this.damaged.set(file.id, file);
    const older = () => this.trouble.run(() => this.extend(told));
    refill(this.#more, page.more && button(`Show older ${this.kind}`, null, older));
    this.#show();
  }

  #show() {
    const rows = [
      ...[...this.damaged.values()].map((file) => this.#damagedRow(file)),
      ...[...this.#entries.values()].map((entry) => this.#row(entry)),
    ];
    refill(this.#list, rows.length > 0 ? rows : this.blank);
  }

  /** @param {string} id @param {string} title */
  #deleteButton(id, title) {
    const remove = async () => {
      await request('DELETE', `${this.kind}/${id}`);
      if (String(inTab.get('analysis')).includes(id)) inTab.set('analysis', null);
      this.#entries.delete(id);
      this.damaged.delete(id);
      this.#show();
    };
    const ask = () => confirmFirst(`Delete this ${this.noun}?`, 'Delete', () => this.trouble.run(remove));
    return iconButton(`Delete ${title}`, 'trash', ask);
  }

  /** @param {DamagedGame} file */
  #damagedRow({ id, error }) {
    const title = `Damaged ${this.noun} ${id}`;
    return h(
      'li',
      { class: 'damaged' },
      icon('warning'),
      h('span', {}, h('strong', {}, title), h('span', { class: 'problem' }, error)),
      this.#deleteButton(id, title),
    );
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { id, game, plies, result } = entry;
    const isStudy = 'name' in entry;
    const title = isStudy
      ? studyTitle(entry)
      : `${playerName(entry, 'first')} – ${playerName(entry, 'second')}`;
    const when = new Date(1000 * entry.updated).toLocaleString(undefined, { month: 'short', day: 'numeric' });
    return h(
      'li',
      {},
      h(
        'a',
        { href: isStudy ? address('analysis', { study: id }) : address('game', { id }) },
        pieceIcon(game === 'gyges' ? '3' : 'first-cross'),
        h(
          'span',
          {},
          h('strong', {}, title),
          h('small', {}, `${GAMES[game].title} · ${countText(plies, 'move')} · ${when}`),
        ),
        result
          ? h('span', { class: 'chip' }, resultText(result))
          : !isStudy && h('span', { class: 'chip live' }, 'Resume'),
      ),
      this.#deleteButton(id, title),
    );
  }
}

/** @param {import('../main.js').Visit} visit */
export async function homeView({ line }) {
  const games = new StoredList(
    'games',
    h(
      'li',
      { class: 'empty' },
      h('p', {}, 'Your games will be kept here, saved after every move.'),
      h('a', { href: '#/learn' }, 'New to these games? Learn them in two minutes.'),
    ),
  );
  const studies = new StoredList(
    'studies',
    h('li', { class: 'empty' }, 'What you try in Analysis will be kept here.'),
  );
  await Promise.all([
    games.extend(),
    studies.trouble.run(Study.saveAll, 'A study has changes that are not saved.'),
  ]);
  await studies.extend(games.damaged);
  const heading = h(
    'div',
    { class: 'spread' },
    h('h2', {}, 'Your games'),
    button('Load or paste', 'open', openLoadDialog),
  );
  return h(
    'div',
    { class: 'home' },
    h('section', { class: 'card stack' }, h('h1', {}, 'New game'), newGameForm(line, true)),
    h(
      'div',
      { class: 'stack' },
      h('section', { class: 'card stack' }, heading, games.elements),
      h('section', { class: 'card stack studies' }, h('h2', {}, 'Your studies'), studies.elements),
      archiveButtons(),
    ),
  );
}
