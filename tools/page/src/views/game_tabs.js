import { h } from '../dom.js';
import { address, GAME_NAMES, GAMES } from '../games.js';
import { prefer } from '../preferences.js';

/** Links to the same view of each game. @param {string} view @param {import('../types.js').GameName} current */
export const gameTabs = (view, current) =>
  h(
    'div',
    { class: 'segments tabs' },
    GAME_NAMES.map((game) =>
      h(
        'a',
        { href: address(view, { game }), 'aria-current': game === current, onclick: () => prefer({ game }) },
        GAMES[game].title,
      ),
    ),
  );
