// The texts in which a game or a position is given out. Load reads each of them back.

import { GAMES, lineIn } from './games.js';

/** @import { Declared, Frame, Line } from './types.js' */

/** @typedef {Line & {start: Frame, first: string, second: string, ending?: Declared | null}} Played */

/** @param {string} name @param {string | null | undefined} value */
const tag = (name, value) => (value ? `[${name} "${value.replaceAll('"', '\\"')}"]` : '');

/** @param {Line} line */
const variantTag = ({ setup_rows = 2, allow_null_moves }) =>
  tag('Variant', `setup-rows=${setup_rows}${allow_null_moves ? ' allow-null-moves' : ''}`);

/** @param {Line} line @param {string} position */
export const positionText = (line, position) =>
  line.game === 'gyges' && (line.setup_rows === 1 || line.allow_null_moves)
    ? `${position} ${variantTag(line)}`
    : position;

/** @param {Played} played */
export function movesText(played) {
  const { game, start, ending } = played;
  const tags = [
    tag('Game', game),
    game === 'gyges' && variantTag(played),
    !(start.setup && start.side === 'first') && tag('Position', start.position),
    tag(GAMES[game].first, played.first),
    tag(GAMES[game].second, played.second),
    tag('Result', ending?.result),
    tag('Termination', ending?.detail || ending?.reason),
  ];
  return [...tags, played.moves.join(' ')].filter(Boolean).join('\n');
}

/** What one of the page's own links leads to. @param {string} text */
export function readLink(text) {
  const [, hash, search] = text.trim().match(/^\S*?(#\/\w+\?(\S*))$/) ?? [];
  if (!hash) return null;
  const query = new URLSearchParams(search);
  return { hash, query, line: lineIn(query, 'gyges') };
}
