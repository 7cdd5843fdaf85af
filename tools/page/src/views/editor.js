import { fetchScene, lineOf, reasonOf } from '../api.js';
import { PositionEditor } from '../board/position_editor.js';
import { fill, h } from '../dom.js';
import { GAMES, lineAddress, SIDES } from '../games.js';
import { Table } from '../table.js';
import { button, openDialog, segments, toggle } from '../widgets.js';
import { gameTabs } from './game_tabs.js';
import { newGameForm } from './new_game.js';

/** @import { Line, Scene } from '../types.js' */

/** @param {PositionEditor} editor */
function stateFields(editor) {
  const names = GAMES[editor.layout.game];
  /** @param {() => unknown} edit */
  const change = (edit) => {
    edit();
    editor.changed();
  };
  const turn = segments(
    'To move',
    SIDES.map((side) => [side, names[side]]),
    editor.side,
    (side) => change(() => (editor.side = side)),
  );
  if (editor.layout.game === 'gyges') return [turn];
  const count = h('input', {
    type: 'number',
    min: 0,
    value: editor.count,
  });
  count.addEventListener('input', () => change(() => (editor.count = Number(count.value))));
  const bans = SIDES.map((side) =>
    toggle(`${names[side]} has just swapped`, editor.bans.has(side), (on) =>
      change(() => (on ? editor.bans.add(side) : editor.bans.delete(side))),
    ),
  );
  return [turn, h('label', { class: 'field' }, 'Moves played', count), h('div', {}, bans)];
}

/** @param {import('../main.js').Visit} visit */
export async function editorView({ line, signal }) {
  const table = new Table(line.game, signal, async () => {});
  const text = h('input', { type: 'text', class: 'notation', spellcheck: 'false', autocapitalize: 'none' });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const fields = h('div', { class: 'stack' });
  /** @returns {Line} */
  const written = () => ({ ...lineOf(line, []), position: text.value });
  const start = { ...lineOf(line, line.game === 'gyges' ? ['321123', '321123'] : []), position: undefined };

  /** @param {Scene} scene */
  const edit = (scene) => {
    const frame = { ...scene.frames[scene.moves.length], last: null };
    const editor = new PositionEditor(frame, table.board.layout, table.host, () => {
      text.value = editor.text();
      fill(problem);
      history.replaceState(null, '', lineAddress('editor', written()));
    });
    text.value = editor.text();
    fill(fields, stateFields(editor));
    table.show({ frame, title: 'Position editor', picker: editor });
  };
  /** @param {() => Line} chosen @param {(scene: Scene) => unknown} use */
  const checked = (chosen, use) => () => {
    fill(problem);
    return fetchScene(chosen()).then(use, (error) => fill(problem, reasonOf(error)));
  };

  const given = await fetchScene(line);
  edit(given.frames[given.moves.length].setup ? await fetchScene(start) : given);
  text.addEventListener('change', checked(written, edit));
  table.status.prepend(gameTabs('editor', line.game));
  const analyse = checked(written, (scene) => (location.hash = lineAddress('analysis', scene)));
  const play = checked(written, (scene) => openDialog('Play from here', newGameForm(scene, false)));
  const buttons = [
    h(
      'div',
      { class: 'row' },
      button('Analyse', 'search', analyse, { class: 'button primary' }),
      button('Play from here', 'play', play),
    ),
    h(
      'div',
      { class: 'row' },
      button(
        'Start position',
        'undo',
        checked(() => start, edit),
      ),
      button('Turn the board', 'flip', () => table.flip()),
    ),
  ];
  return table.arrange({
    panel: [
      h(
        'div',
        { class: 'stack padded' },
        fields,
        h('label', { class: 'field' }, 'Position', text),
        problem,
        buttons,
      ),
    ],
  });
}
