import { lineOf } from '../api.js';
import { diagram } from '../board/art.js';
import { Layout } from '../board/layout.js';
import { fill, h } from '../dom.js';
import { startGame } from '../exchange.js';
import { GAME_NAMES, GAMES } from '../games.js';
import { prefer, preferences } from '../preferences.js';
import { Trouble } from '../trouble.js';
import { button, segments, toggle } from '../widgets.js';
import { COVERS } from './lessons.js';

/** @import { GameName, Line } from '../types.js' */

/** @type {[number, number][]} */
export const LEVELS = Array.from({ length: 10 }, (_, index) => [index + 1, index + 1]);

function chosenLevels() {
  const { mode, side, level, otherLevel } = preferences;
  if (mode === 'people') return { first_level: 0, second_level: 0 };
  if (mode === 'watch') return { first_level: level, second_level: otherLevel };
  const first = side === 'random' ? Math.random() < 0.5 : side === 'first';
  return { first_level: first ? 0 : level, second_level: first ? level : 0 };
}

/** @param {GameName} game */
function playerFields(game) {
  const { first, second } = GAMES[game];
  const { mode, side, level, otherLevel } = preferences;
  if (mode === 'people') return [];
  const label = mode === 'watch' ? `${first}’s level` : 'Level, from beginner to full strength';
  return [
    segments(label, LEVELS, level, (value) => prefer({ level: value })),
    mode === 'watch'
      ? segments(`${second}’s level`, LEVELS, otherLevel, (value) => prefer({ otherLevel: value }))
      : segments(
          'Your side',
          [
            ['first', `${first} (first)`],
            ['second', second],
            ['random', 'Random'],
          ],
          side,
          (value) => prefer({ side: value }),
        ),
  ];
}

/** @param {Line} line Changed as the user chooses. */
const ruleFields = (line) =>
  h(
    'details',
    { open: line.setup_rows === 1 || line.allow_null_moves },
    h('summary', {}, 'Rule variants'),
    toggle('Set up on the home row only', line.setup_rows === 1, (on) => (line.setup_rows = on ? 1 : 2)),
    toggle(
      'Allow moves that change nothing',
      Boolean(line.allow_null_moves),
      (on) => (line.allow_null_moves = on),
    ),
  );

/** @param {Line} start @param {boolean} anyGame Whether the game and its rules may be chosen too. */
export function newGameForm(start, anyGame) {
  let line = lineOf(start);
  const fields = h('div', { class: 'stack' });
  const showFields = () =>
    fill(fields, playerFields(line.game), anyGame && line.game === 'gyges' && ruleFields(line));
  /** @type {[GameName, Node[]][]} */
  const covers = GAME_NAMES.map((game) => [
    game,
    [
      diagram(new Layout(game), COVERS[game]),
      h('strong', {}, GAMES[game].title),
      h('small', {}, GAMES[game].motto),
    ],
  ]);
  const games = segments('Game', covers, line.game, (game) => {
    line = { ...line, game, position: undefined, moves: [] };
    prefer({ game });
    showFields();
  });
  games.className = 'covers';
  /** @type {[string, string][]} */
  const modes = [
    ['computer', 'Computer'],
    ['people', 'Two people'],
    ['watch', 'Watch'],
  ];
  const opponent = segments('Opponent', modes, preferences.mode, (mode) => {
    prefer({ mode });
    showFields();
  });
  showFields();
  const trouble = new Trouble();
  const begin = button(
    'Start game',
    'play',
    () => trouble.run(() => startGame({ ...line, ...chosenLevels() })),
    {
      class: 'button primary large',
    },
  );
  return h('div', { class: 'stack' }, anyGame && games, opponent, fields, trouble.element, begin);
}
