import { diagram } from '../board/art.js';
import { Layout } from '../board/layout.js';
import { h } from '../dom.js';
import { address, GAMES } from '../games.js';
import { link } from '../widgets.js';
import { gameTabs } from './game_tabs.js';
import { LESSONS } from './lessons.js';

const CREDITS = {
  gyges: 'Gygès is by Claude Leroy. Ringside follows the edition of 2023.',
  rushi:
    'Rushi is by Danny Zondervan. These rules follow its computer version, and may differ from those in your box.',
};

const KEYS =
  'By keyboard: Tab to the board, then the arrow keys and Enter; Escape starts a move again. Off the board, ← and → step through the moves and F turns the board.';

/** @param {import('../main.js').Visit} visit */
export async function learnView({ line: { game } }) {
  const lessons = LESSONS[game].map(({ title, text, figure }, index) =>
    h(
      'section',
      { class: 'card' },
      diagram(new Layout(game), { ...figure, label: title }),
      h('h2', {}, `${index + 1}. ${title}`),
      h('p', {}, text),
    ),
  );
  return h(
    'div',
    { class: 'learn stack' },
    h(
      'div',
      { class: 'spread' },
      h(
        'div',
        {},
        h('h1', {}, `How to play ${GAMES[game].title}`),
        h('p', { class: 'muted' }, GAMES[game].motto),
      ),
      gameTabs('learn', game),
    ),
    h('div', { class: 'lessons' }, lessons),
    h(
      'div',
      { class: 'row' },
      link('Play a game', 'play', address('play', { game }), { class: 'button primary' }),
      link('Try a puzzle', 'hint', address('puzzles', { game })),
    ),
    h('p', { class: 'muted' }, KEYS, h('br'), CREDITS[game]),
  );
}
