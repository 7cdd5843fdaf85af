import { fill, h, refill } from '../dom.js';
import { address, countText, GAMES, resultText, studyTitle } from '../games.js';
import { Trouble } from '../trouble.js';
import { button, confirmFirst, iconButton, link, openDialog } from '../widgets.js';

/** @import { AnalysisView } from './analysis.js' */

/** A study's names, whether it is saved, and what can be done to the move on view. */
export class StudyPanel {
  #heading = h('div', { class: 'spread' });
  #state = h('small', { class: 'saved muted' }, 'Saved from your first change');
  #comment = h('textarea', { rows: 2, 'aria-label': 'Comment', maxlength: 5000 });
  #actions = h('div', { class: 'row' });
  #trouble = new Trouble();

  /** @param {AnalysisView} view */
  constructor(view) {
    this.view = view;
    if (view.study.revision > 0) fill(this.#state, 'Saved');
    this.#comment.addEventListener('input', () => {
      const { node } = view;
      view.edit({
        kind: 'comment',
        path: node.path(),
        text: this.#comment.value,
        was: node.notes.comment ?? '',
      });
    });
    const parts = [this.#heading, this.#trouble.element, this.#comment, this.#actions];
    this.element = h('div', { class: 'study' }, parts);
  }

  save() {
    const save = async () => {
      const { study } = this.view;
      fill(this.#state, 'Saving…');
      await study.save().finally(() => fill(this.#state, study.unsaved ? 'Not saved' : 'Saved'));
    };
    return this.#trouble.run(save, 'This browser keeps your changes until they are saved.');
  }

  show() {
    const { study, node } = this.view;
    const { game } = study.start;
    const { name, first, second } = study.names;
    const result = study.root.mainEnd().notes.ending?.result;
    const facts = [
      name && (first || second) && studyTitle({ game, first, second }),
      result && resultText(result),
    ];
    refill(
      this.#heading,
      h(
        'div',
        {},
        h('h2', {}, studyTitle({ game, ...study.names })),
        facts.map((fact) => !!fact && h('small', { class: 'muted' }, fact, ' · ')),
        this.#state,
      ),
      iconButton('Name the study and its players', 'edit', () => this.#rename()),
    );
    const comment = node.notes.comment ?? '';
    if (this.#comment.value !== comment) this.#comment.value = comment;
    this.#comment.placeholder = `Comment on ${node.move || 'the start'}`;
    const variation = node.variation();
    const small = { class: 'button small' };
    const promote = () => variation && this.view.edit({ kind: 'promote', path: variation.path() });
    refill(
      this.#actions,
      button('Promote', 'up', promote, { ...small, disabled: !variation, title: 'Move this variation up' }),
      button('Delete', 'trash', () => this.#remove(), { ...small, disabled: !node.parent }),
      button('Main line', 'undo', () => this.#toMainLine(), { ...small, disabled: !variation }),
      link('New', 'plus', address('analysis', { game }), { ...small, title: 'Start another study' }),
    );
  }

  #toMainLine() {
    const { study, node } = this.view;
    const end = study.root.mainEnd();
    const main = end.trail();
    const fork = node.trail().findIndex((step, ply) => step !== main[ply]);
    end.follow();
    return this.view.go(main[fork] ?? end);
  }

  #remove() {
    const { node } = this.view;
    const after = node.all().length - 1;
    const question = `Delete ${node.move}${after ? ` and ${countText(after, 'move')} after it` : ''}?`;
    confirmFirst(question, 'Delete', () => this.view.edit({ kind: 'remove', path: node.path() }));
  }

  #rename() {
    const { study } = this.view;
    const { first, second } = GAMES[study.start.game];
    const fields = /** @type {const} */ ([
      ['name', 'Name of the study'],
      ['first', first],
      ['second', second],
    ]).map(([field, label]) => {
      const input = h('input', { type: 'text', value: study.names[field], maxlength: 200 });
      input.addEventListener('input', () =>
        this.view.edit({ kind: 'names', names: { [field]: input.value } }),
      );
      return h('label', { class: 'field' }, label, input);
    });
    const done = h('button', { class: 'button primary' }, 'Done');
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
    };
    const dialog = openDialog('Names', h('form', { class: 'stack', onsubmit }, fields, done));
  }
}
