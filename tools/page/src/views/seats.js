import { pieceIcon } from '../board/pieces.js';
import { h, refill } from '../dom.js';
import { GAMES, other, resultText } from '../games.js';
import { button, icon, openDialog, segments } from '../widgets.js';
import { LEVELS } from './new_game.js';

/** @import { Frame, Game, Side, Summary } from '../types.js' */

/** @param {Summary} game @param {Side} side */
export function playerName(game, side) {
  const { name, level } = game[side];
  if (name || level) return name || `Level ${level}`;
  return game[other(side)].level ? 'You' : GAMES[game.game][side];
}

/** @param {Game} game @param {Side} side @param {(level: number) => unknown} change */
function openSeatDialog(game, side, change) {
  let { level } = game[side];
  const apply = () => {
    dialog.close();
    return change(level);
  };
  const dialog = openDialog(
    `Who plays ${GAMES[game.game][side]}?`,
    segments(
      'A person, or the computer at a level',
      [[0, 'Person'], ...LEVELS],
      level,
      (value) => (level = value),
    ),
    h('div', { class: 'row' }, button('Apply', 'check', apply, { class: 'button primary' })),
  );
}

/**
 * Shows a player, and whether it is their turn.
 * @param {HTMLElement} seat @param {Game} game @param {Frame} frame @param {Side} side
 * @param {(level: number) => unknown} change
 */
export function showSeat(seat, game, frame, side, change) {
  const over = game.ending && frame === game.frames[game.moves.length];
  const toMove = !over && frame.side === side;
  const locked = Object.values(frame.pieces).filter((piece) => piece === `${side}-locked`).length;
  const points = resultText(game.ending?.result ?? '').split('-')[side === 'first' ? 0 : 1];
  const name = playerName(game, side);
  const sideName = GAMES[game.game][side];
  const facts = [
    name === sideName ? `Plays ${side}` : sideName,
    game.game === 'rushi' && `${locked} of 6 locked`,
  ];
  seat.classList.toggle('active', toMove);
  refill(
    seat,
    game.game === 'rushi'
      ? pieceIcon(`${side}-cross`)
      : h('span', { class: 'avatar' }, icon(game[side].level ? 'computer' : 'person')),
    h(
      'button',
      {
        type: 'button',
        title: game.ending ? undefined : 'Change the player',
        disabled: Boolean(game.ending),
        onclick: () => openSeatDialog(game, side, change),
      },
      h('strong', {}, name),
      h('small', {}, facts.filter(Boolean).join(' · ')),
    ),
    toMove &&
      h('span', { class: 'chip live' }, frame.count === undefined ? 'To move' : `Move ${frame.count + 1}`),
    over && h('span', { class: 'chip' }, points),
  );
}
