import { lastFrame, lineOf, runJob } from '../api.js';
import { inTab } from '../keeping.js';
import { button } from '../widgets.js';
import { Arranger } from './arranger.js';
import { FILES } from './layout.js';
import { marked } from './picker.js';

/** @import { Offer, PickerHost } from './picker.js' */
/** @import { Analysis, Pieces, Scene, Side } from '../types.js' */

const CLASSIC = '321123';

/** The squares of a set-up in the order of its notation. @param {Side} side @param {number} rows */
const setupSquares = (side, rows) =>
  (side === 'first' ? [1, 2] : [6, 5]).slice(0, rows).flatMap((row) => FILES.map((file) => `${file}${row}`));

/** @param {string} setup As in "301020/020301". @param {Side} side @returns {Pieces} */
function setupRings(setup, side) {
  const squares = setupSquares(side, 2);
  const rings = [...setup.replace('/', '')].map((size, index) => [squares[index], size]);
  return Object.fromEntries(rings.filter(([, size]) => size !== '0'));
}

/** Arranges the six rings of a Gygès set-up. */
export class SetupPicker extends Arranger {
  #asking = false;

  /** @param {Scene & {id?: string}} scene @param {PickerHost} host @param {AbortSignal} signal */
  constructor(scene, host, signal) {
    const { pieces, side, position } = lastFrame(scene);
    const key = `setup-${scene.id ?? ''}-${scene.setup_rows}-${position}`;
    super(
      inTab.get(key) ?? { ...pieces, ...setupRings(CLASSIC, side) },
      setupSquares(side, scene.setup_rows),
      host,
    );
    this.key = key;
    this.scene = scene;
    this.placed = pieces;
    this.signal = signal;
  }

  /** @override @returns {Offer} */
  offer() {
    const offer = super.offer();
    const text = this.zone.map((square) => this.pieces[square] ?? '0').join('');
    return {
      ...offer,
      marks: {
        ...marked(
          this.zone.filter((square) => !this.pieces[square]),
          'zone',
        ),
        ...offer.marks,
      },
      prompt: 'Drag your six rings, or click one and then a square.',
      actions: [
        button('Confirm set-up', 'check', () => this.host.commit(text), { class: 'button primary' }),
        button('Suggest', 'hint', () => this.host.run(() => this.#suggest()), { 'aria-busy': this.#asking }),
      ],
    };
  }

  /** @override */
  changed() {
    inTab.set(this.key, this.pieces);
  }

  async #suggest() {
    if (this.#asking) return;
    this.#asking = true;
    this.host.redraw();
    try {
      /** @type {Analysis} */
      const { lines } = await runJob('analysis', { ...lineOf(this.scene), seconds: 1 }, this.signal);
      this.pieces = { ...this.placed, ...lines[0].rings };
      this.changed();
    } finally {
      this.#asking = false;
      this.cancel();
    }
  }
}
