import { button } from '../widgets.js';
import { Arranger } from './arranger.js';
import { pieceIcon, pieceName } from './pieces.js';

/** @import { Layout } from './layout.js' */
/** @import { Offer, PickerHost } from './picker.js' */
/** @import { Frame } from '../types.js' */

const ON_BOARD = ['cross', 'x', 'north', 'east', 'south', 'west'];
const IN_HAND = ['cross', 'x', 'arrow'];

/** @param {string | undefined} piece */
function rushiLetter(piece) {
  const [side, kind] = piece?.split('-') ?? ['', '.'];
  return side === 'first' ? kind[0].toUpperCase() : kind[0];
}

/** Rearranges the pieces of a position. Whether the result is legal is for the server to say. */
export class PositionEditor extends Arranger {
  /** @param {Frame} frame @param {Layout} layout @param {PickerHost} host @param {() => unknown} onChange */
  constructor(frame, layout, host, onChange) {
    super(frame.pieces, layout.grid.flat(), host);
    this.layout = layout;
    this.onChange = onChange;
    this.side = frame.side;
    this.count = frame.count ?? 0;
    this.bans = new Set(frame.swap_bans);
    this.locks = frame.locks;
  }

  /** The position in its notation. */
  text() {
    const { pieces, layout, bans } = this;
    const first = this.side === 'first';
    const letter = (/** @type {string} */ square) =>
      layout.game === 'gyges' ? (pieces[square] ?? '0') : rushiLetter(pieces[square]);
    const rows = layout.grid.map((row) => row.map(letter).join('')).join('/');
    if (layout.game === 'gyges') return `${rows} ${first ? 's' : 'n'}`;
    const banned = (bans.has('first') ? 'b' : '') + (bans.has('second') ? 'g' : '');
    return `${rows} ${first ? 'b' : 'g'} ${layout.ends.map(letter).join('')} ${banned || '-'} ${this.count}`;
  }

  /** @override @returns {Offer} */
  offer() {
    const offer = super.offer();
    if (this.layout.game === 'gyges') return offer;
    return {
      ...offer,
      prompt: 'Drag a piece to move it. Click it to change its kind.',
      actions: this.#kindButtons(),
    };
  }

  /** @override @param {string} square */
  selects(square) {
    return square in this.pieces;
  }

  /** Turns over a piece that has come to a square that locks it, or has left one. @override */
  changed() {
    for (const square of this.zone) {
      const [side, kind] = this.pieces[square]?.split('-') ?? [];
      const locks = this.locks?.[side]?.includes(square) ?? false;
      if (locks !== (kind === 'locked')) this.pieces[square] = `${side}-${locks ? 'locked' : 'cross'}`;
    }
    this.onChange();
  }

  #kindButtons() {
    const square = this.selected;
    const [side, kind] = this.pieces[square]?.split('-') ?? [];
    if (!kind || kind === 'locked') return [];
    return (this.zone.includes(square) ? ON_BOARD : IN_HAND).map((choice) => {
      const piece = `${side}-${choice}`;
      const choose = () => {
        this.pieces[square] = piece;
        this.changed();
        this.cancel();
      };
      const option = button('', null, choose, {
        class: 'button art',
        'aria-label': pieceName(piece),
        'aria-pressed': choice === kind,
      });
      option.append(pieceIcon(piece, this.host.flipped()));
      return option;
    });
  }
}
