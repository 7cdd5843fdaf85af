import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CLASSIC } from './games.mjs';
import { pagePackage } from './harness.mjs';
import { PASTED } from './studies.mjs';

const AXE = readFileSync(pagePackage.resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/** Calls `look` with each view in use. */
async function tour(tab, look) {
  await tab.analyse('game=gyges&setup_rows=1');
  await tab.page.locator('.explorer .setup').first().waitFor();
  await look('set-up in analysis');
  await tab.load(PASTED);
  await tab.press('Review');
  await tab.press('Show');
  await tab.button('Play it out').waitFor();
  await look('reason');
  await tab.press('Better move');
  await tab.reaches(2);
  await tab.page.locator('.moves button').first().click();
  await tab.standsAfter('f6-f3');
  await look('study');
  await tab.press('Save');
  await look('dialog');
  await tab.openGame({});
  await look('set-up in a game');
  await tab.openGame({ moves: CLASSIC });
  await tab.click('c1', 'movable');
  await tab.click('d1', 'target');
  await tab.button('Punch').waitFor();
  await look('Gygès');
  await tab.openGame({ position: 'C...../.XCXCC/....../cx.xcc/c..... g Cc b 91' });
  await look('Rushi');
  for (const view of ['play', 'editor?game=rushi', 'puzzles?game=rushi', 'setups', 'learn']) {
    await tab.visit(view);
    await look(view);
  }
}

/** Serious findings. The theme changes only colours, so in the other one only they are checked. */
async function findings() {
  const { axe } = window;
  const { dataset } = document.documentElement;
  const { violations } = await axe.run({ resultTypes: ['violations'] });
  dataset.theme = 'dark';
  violations.push(
    ...(await axe.run({ runOnly: ['color-contrast'], resultTypes: ['violations'] })).violations,
  );
  dataset.theme = 'light';
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** What does not fit the screen, or is too small for a finger. */
function misfits() {
  scrollTo(0, 0);
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => [element.ariaLabel ?? element.textContent, element.getBoundingClientRect()]);
  const below = boxes('.board, .status').filter(([, box]) => box.bottom > innerHeight);
  const targets = 'button, .button, nav a, .segments > *, .numbers a, .toggle, input[type=text]';
  const small = boxes(targets).filter(([, box]) => Math.round(Math.min(box.width, box.height)) < 44);
  const wide = document.documentElement.scrollWidth > 375 ? ['the page is too wide'] : [];
  return [...below.map(([name]) => `below: ${name}`), ...small.map(([name]) => `small: ${name}`), ...wide];
}

export function accessTests(harness) {
  harness.test('axe-core finds nothing serious in any view, light or dark', async (tab) => {
    await tab.visit('learn');
    await tab.page.evaluate(AXE);
    const found = [];
    await tour(tab, async (view) =>
      found.push(...(await tab.page.evaluate(findings)).map((text) => `${view}: ${text}`)),
    );
    assert.deepEqual(found, []);
  });

  harness.test(
    'on a small phone the board and its prompt fit one screen, and every target a finger',
    async (tab) => {
      const found = [];
      await tour(tab, async (view) =>
        found.push(...(await tab.page.evaluate(misfits)).map((text) => `${view}: ${text}`)),
      );
      assert.deepEqual(found, []);
    },
    { device: PHONE },
  );
}
