import { isAbort, reasonOf } from './api.js';
import { fill, h } from './dom.js';
import { lineIn, replaceAddress } from './games.js';
import { inTab } from './keeping.js';
import { prefer, preferences } from './preferences.js';
import { ignoreRepeats } from './repeats.js';
import { analysisView } from './views/analysis.js';
import { editorView } from './views/editor.js';
import { gameView } from './views/game.js';
import { homeView } from './views/home.js';
import { learnView } from './views/learn.js';
import { puzzlesView } from './views/puzzles.js';
import { setupsView } from './views/setups.js';
import { button, iconButton, link, toast } from './widgets.js';

/**
 * @typedef {object} Visit
 * @property {URLSearchParams} query
 * @property {import('./types.js').Line} line What the query says about a game.
 * @property {AbortSignal} signal Aborted when the view is left.
 */

/** @type {Record<string, {title: string, under?: string, open: (visit: Visit) => Promise<Node>}>} */
const VIEWS = {
  play: { title: 'Play', open: homeView },
  game: { title: 'Game', under: 'play', open: gameView },
  analysis: { title: 'Analysis', open: analysisView },
  editor: { title: 'Position editor', under: 'analysis', open: editorView },
  puzzles: { title: 'Puzzles', open: puzzlesView },
  setups: { title: 'Set-ups', open: setupsView },
  learn: { title: 'Learn', open: learnView },
};

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const nav = /** @type {HTMLElement} */ (document.querySelector('nav'));
let leaving = new AbortController();

/** @param {unknown} error */
const failureView = (error) =>
  h(
    'section',
    { class: 'card stack failure' },
    h('h1', {}, 'This cannot be shown'),
    h('p', {}, reasonOf(error)),
    h(
      'div',
      { class: 'row' },
      button('Retry', 'undo', showView, { class: 'button primary' }),
      link('Start a game', 'play', '#/play'),
    ),
  );

/** The analysis view reopens where it was left, unless that fails. */
function recallAnalysis() {
  /** @type {string | null} */
  const hash = location.hash === '#/analysis' ? inTab.get('analysis') : null;
  if (!hash) return;
  replaceAddress(hash);
  inTab.set('analysis', null);
}

async function showView() {
  const first = nav.children.length === 0;
  recallAnalysis();
  main.inert = true; // what is left no longer answers
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [path, search] = location.hash.slice('#/'.length).split('?');
  const name = Object.hasOwn(VIEWS, path) ? path : 'play';
  const view = VIEWS[name];
  const query = new URLSearchParams(search);
  const content = await view
    .open({ query, line: lineIn(query, preferences.game), signal })
    .catch(failureView);
  if (signal.aborted) return;
  document.title = `${view.title} · Ringside`;
  const tabs = Object.entries(VIEWS).filter(([, { under }]) => !under);
  fill(
    nav,
    tabs.map(([tab, { title }]) =>
      h('a', { href: `#/${tab}`, 'aria-current': tab === (view.under ?? name) && 'page' }, title),
    ),
  );
  fill(main, content);
  main.inert = false;
  if (!first) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

const systemTheme = matchMedia('(prefers-color-scheme: dark)');

function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme || (systemTheme.matches ? 'dark' : 'light');
}

function switchTheme() {
  const dark = document.documentElement.dataset.theme !== 'dark';
  prefer({ theme: dark === systemTheme.matches ? '' : dark ? 'dark' : 'light' });
  applyTheme();
}

// Whatever a click starts may fail on the server, and is reported here.
addEventListener('unhandledrejection', (event) => {
  if (!isAbort(event.reason)) toast(reasonOf(event.reason));
  if (isAbort(event.reason) || 'status' in Object(event.reason)) event.preventDefault();
});
addEventListener('hashchange', showView);
systemTheme.addEventListener('change', applyTheme);
nav.after(iconButton('Light or dark', 'theme', switchTheme));
ignoreRepeats();
applyTheme();
showView();
