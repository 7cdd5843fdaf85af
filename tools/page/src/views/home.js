import { request } from '../api.js';
import { fill, h } from '../dom.js';
import { openLoadDialog } from '../exchange.js';
import { address, countText, GAMES } from '../games.js';
import { pieceIcon } from '../board/pieces.js';
import { button, confirmFirst, icon, iconButton } from '../widgets.js';
import { newGameForm } from './new_game.js';
import { playerName } from './seats.js';

/** @import { DamagedGame, Summary } from '../types.js' */

/** @param {string} id @param {string} title @param {() => unknown} refresh */
function deleteButton(id, title, refresh) {
  const remove = () => request('DELETE', `games/${id}`).then(refresh);
  return iconButton(`Delete ${title}`, 'trash', () => confirmFirst('Delete this game?', 'Delete', remove));
}

/** @param {DamagedGame} game @param {() => unknown} refresh */
function damagedRow({ id, error }, refresh) {
  const title = `Damaged game ${id}`;
  return h(
    'li',
    { class: 'damaged' },
    icon('warning'),
    h('span', {}, h('strong', {}, title), h('span', { class: 'problem' }, error)),
    deleteButton(id, title, refresh),
  );
}

/** @param {Summary} game @param {() => unknown} refresh */
function gameRow(game, refresh) {
  const title = `${playerName(game, 'first')} – ${playerName(game, 'second')}`;
  const when = new Date(1000 * game.updated).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
  });
  return h(
    'li',
    {},
    h(
      'a',
      { href: address('game', { id: game.id }) },
      pieceIcon(game.game === 'gyges' ? '3' : 'first-cross'),
      h(
        'span',
        {},
        h('strong', {}, title),
        h('small', {}, `${GAMES[game.game].title} · ${countText(game.plies, 'move')} · ${when}`),
      ),
      h(
        'span',
        { class: game.result ? 'chip' : 'chip live' },
        game.result?.replaceAll('1/2', '½') ?? 'Resume',
      ),
    ),
    deleteButton(game.id, title, refresh),
  );
}

/** @param {import('../main.js').Visit} visit */
export async function homeView({ line }) {
  const list = h('ul', { class: 'games' });
  const refresh = async () => {
    /** @type {{games: Summary[], damaged: DamagedGame[]}} */
    const { games, damaged } = await request('GET', 'games');
    const empty = h(
      'li',
      { class: 'empty' },
      h('p', {}, 'Your games will be kept here, saved after every move.'),
      h('a', { href: '#/learn' }, 'New to these games? Learn them in two minutes.'),
    );
    const rows = [
      ...damaged.map((game) => damagedRow(game, refresh)),
      ...games.map((game) => gameRow(game, refresh)),
    ];
    fill(list, rows.length > 0 ? rows : empty);
  };
  await refresh();
  return h(
    'div',
    { class: 'home' },
    h('section', { class: 'card stack' }, h('h1', {}, 'New game'), newGameForm(line, true)),
    h(
      'section',
      { class: 'card stack' },
      h(
        'div',
        { class: 'spread' },
        h('h2', {}, 'Your games'),
        button('Load or paste', 'open', openLoadDialog),
      ),
      list,
    ),
  );
}
