/** @import { Claim, GameName, Line, Score, Side } from './types.js' */

export const GAMES = {
  gyges: {
    title: 'Gygès',
    first: 'South',
    second: 'North',
    motto: 'Nobody owns a ring. Bounce one into the far goal.',
  },
  rushi: {
    title: 'Rushi',
    first: 'Blue',
    second: 'Green',
    motto: 'Follow your arrows. Race six pieces across.',
  },
};

/** @type {GameName[]} */
export const GAME_NAMES = ['gyges', 'rushi'];

/** @type {Side[]} */
export const SIDES = ['first', 'second'];

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === 'first' ? 'second' : 'first');

/** The expected result, from 0 to 1. @param {Score} score */
export const expected = (score) => score.value ?? (score.win_in === undefined ? 0 : 1);

/** @param {Score} score @param {Side} side Whose score it is. */
export const firstShare = (score, side) => (side === 'first' ? expected(score) : 1 - expected(score));

/** "62%", "Win in 5" or "Loss in 4". @param {Score} score */
export function scoreText(score) {
  if (score.value !== undefined) return `${Math.min(99, Math.max(1, Math.round(100 * score.value)))}%`;
  return score.win_in === undefined ? `Loss in ${score.loss_in}` : `Win in ${score.win_in}`;
}

/** @param {number} count @param {string} one @param {string} many */
export const countText = (count, one, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** @param {number} nodes */
export const nodeText = (nodes) => `${nodes.toLocaleString('en', { notation: 'compact' })} nodes`;

/** @param {string} result */
export const resultText = (result) => result.replaceAll('1/2', '½');

/** A proof may not be the shortest, unless nothing could be shorter. @param {GameName} game @param {Claim} claim */
export const claimText = (game, { winner, plies }) =>
  `${GAMES[game][winner]} wins ${plies > 2 ? 'within' : 'in'} ${plies}`;

/** @param {{game: GameName, name?: string, first: string, second: string}} study */
export function studyTitle({ game, name, first, second }) {
  const players = `${first || GAMES[game].first} – ${second || GAMES[game].second}`;
  return name || (first || second ? players : `${GAMES[game].title} study`);
}

/** Changes the address without a visit. @param {string} hash */
export function replaceAddress(hash) {
  try {
    history.replaceState(null, '', hash);
  } catch {
    // Some browsers limit how often this may be done, which a key that is held down can reach.
  }
}

/** @param {string} view @param {Record<string, string | number | undefined>} fields */
export function address(view, fields) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, String(value));
  return `#/${view}?${query.toString().replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/** @param {string} view @param {Line} line @param {Record<string, string | number | undefined>} more */
export const lineAddress = (view, line, more = {}) =>
  address(view, {
    game: line.game,
    setup_rows: line.setup_rows === 1 ? 1 : undefined,
    allow_null_moves: Number(line.allow_null_moves ?? false),
    position: line.position,
    moves: line.moves.join(','),
    ...more,
  });

/** The reverse of `lineAddress`. @param {URLSearchParams} query @param {string} fallback @returns {Line} */
export const lineIn = (query, fallback) => ({
  game: (query.get('game') ?? fallback) === 'rushi' ? 'rushi' : 'gyges',
  setup_rows: query.get('setup_rows') === '1' ? 1 : 2,
  allow_null_moves: query.get('allow_null_moves') === '1',
  position: query.get('position') ?? undefined,
  moves: query.get('moves')?.split(',').filter(Boolean) ?? [],
});
