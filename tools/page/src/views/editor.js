import { fetchScene, lastFrame, lineOf } from '../api.js';
import { PositionEditor } from '../board/position_editor.js';
import { fill, h } from '../dom.js';
import { GAMES, lineAddress, SIDES } from '../games.js';
import { inTab } from '../keeping.js';
import { Table } from '../table.js';
import { Trouble } from '../trouble.js';
import { button, openDialog, segments, toggle } from '../widgets.js';
import { gameTabs } from './game_tabs.js';
import { newGameForm } from './new_game.js';

/** @import { Frame, Line, Scene } from '../types.js' */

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
  const trouble = new Trouble();
  const key = `editor-${lineAddress('editor', line)}`;
  const fields = h('div', { class: 'stack' });
  /** @returns {Line} */
  const written = () => ({ ...lineOf(line, []), position: text.value });
  const start = { ...lineOf(line, line.game === 'gyges' ? ['321123', '321123'] : []), position: undefined };

  /** @param {Frame} from @param {string} [prompt] */
  const edit = (from, prompt) => {
    const frame = { ...from, last: null };
    const keep = () => {
      const { pieces, side, count, bans } = editor;
      const counted = from.count !== undefined && { count, swap_bans: [...bans] };
      inTab.set(key, { frame: { ...frame, pieces, side, ...counted }, text: text.value });
    };
    const editor = new PositionEditor(frame, table.board.layout, table.host, () => {
      text.value = editor.text();
      trouble.clear();
      keep();
    });
    text.value = editor.text();
    text.oninput = keep;
    fill(fields, stateFields(editor));
    const bare = { ...frame, count: undefined, warned: [] }; // these follow the fields, not the frame
    table.show({ frame: bare, title: 'Position editor', prompt, picker: editor });
    return keep;
  };
  /** @param {Scene} scene */
  const adopt = (scene) => edit(lastFrame(scene))();
  /** @param {() => Line} chosen @param {(scene: Scene) => unknown} use */
  const checked = (chosen, use) => () => trouble.run(async () => use(await fetchScene(chosen())));

  /** @type {{frame: Frame, text: string} | null} What was being edited here, legal or not. */
  const draft = inTab.get(key);
  if (draft) {
    edit(draft.frame);
    text.value = draft.text;
  } else {
    const { frames } = await fetchScene(line);
    const frame = frames.findLast(({ position }) => position !== null) ?? frames[0];
    if (frame.setup) edit(lastFrame(await fetchScene(start)));
    else edit(frame, frame === frames.at(-1) ? undefined : 'This is the position before the winning move.');
  }
  text.addEventListener('change', checked(written, adopt));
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
        checked(() => start, adopt),
      ),
      button('Turn the board', 'flip', () => table.flip()),
    ),
  ];
  return table.arrange({
    tabs: gameTabs('editor', line.game),
    panel: [
      h(
        'div',
        { class: 'stack padded' },
        fields,
        h('label', { class: 'field' }, 'Position', text),
        trouble.element,
        buttons,
      ),
    ],
  });
}
