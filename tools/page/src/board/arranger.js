import { marked } from './picker.js';

/** @import { Offer, PickerHost } from './picker.js' */
/** @import { Pieces } from '../types.js' */

/** Moves pieces freely among some squares. A piece that is put on another changes places with it. */
export class Arranger {
  selected = '';

  /** @param {Pieces} pieces @param {string[]} zone @param {PickerHost} host */
  constructor(pieces, zone, host) {
    this.pieces = { ...pieces };
    this.zone = zone;
    this.host = host;
  }

  /** @returns {Offer} */
  offer() {
    return {
      pieces: this.pieces,
      marks: marked(this.selected ? [this.selected] : [], 'selected'),
      draggable: this.zone.filter((square) => this.pieces[square]),
      prompt: 'Drag a piece, or click it and then a square.',
    };
  }

  /** @param {string} square */
  tap(square, dragged = false) {
    const from = this.selected;
    if (!from || !this.zone.includes(from) || !this.zone.includes(square) || square === from) {
      return square !== from && !dragged && this.selects(square) ? this.grab(square) : this.cancel();
    }
    const { [from]: moved, [square]: displaced, ...rest } = this.pieces;
    this.pieces = { ...rest, [square]: moved, ...(displaced && { [from]: displaced }) };
    this.selected = '';
    this.changed();
    this.host.redraw([{ via: dragged ? [] : [from, square] }, { via: [square, from] }]);
  }

  /** @param {string} square */
  grab(square) {
    this.selected = square;
    this.host.redraw();
  }

  cancel() {
    this.grab('');
  }

  /** @param {string} square */
  selects(square) {
    return this.zone.includes(square) && square in this.pieces;
  }

  /** Called after each move of a piece. */
  changed() {}
}
