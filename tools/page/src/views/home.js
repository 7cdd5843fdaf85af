import { request } from '../api.js';
import { fill, h } from '../dom.js';
import { openLoadDialog } from '../exchange.js';
import { address, countText, GAMES } from '../games.js';
import { pieceIcon } from '../board/pieces.js';
import { button, confirmFirst, iconButton } from '../widgets.js';
import { newGameForm } from './new_game.js';
import { playerName } from './seats.js';

/** @import { Summary } from '../types.js' */

/** @param {Summary} game @param {() => unknown} refresh */
function gameRow(game, refresh) {
  const title = `${playerName(game, 'first')} – ${playerName(game, 'second')}`;
  const when = new Date(1000 * game.updated).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
  });
  const remove = () => request('DELETE', `games/${game.id}`).then(refresh);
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
    iconButton(`Delete ${title}`, 'trash', () => confirmFirst('Delete this game?', 'Delete', remove)),
  );
}

/** @param {import('../main.js').Visit} visit */
export async function homeView({ line }) {
  const list = h('ul', { class: 'games' });
  const refresh = async () => {
    /** @type {{games: Summary[]}} */
    const { games } = await request('GET', 'games');
    const empty = h(
      'li',
      { class: 'empty' },
      h('p', {}, 'Your games will be kept here, saved after every move.'),
      h('a', { href: '#/learn' }, 'New to these games? Learn them in two minutes.'),
    );
    fill(list, games.length > 0 ? games.map((game) => gameRow(game, refresh)) : empty);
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
