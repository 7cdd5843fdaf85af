import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CLASSIC } from './games.mjs';
import { until } from './harness.mjs';

export function keepingTests(harness) {
  const running = async () => (await harness.api('status')).searches.running;

  harness.test(
    'a game goes on after the server is killed and started again',
    async (tab) => {
      await tab.openGame({ moves: [...CLASSIC, 'c1-c2'] });
      await tab.reaches(3);
      await harness.stopServer();
      try {
        await tab.drag('c6', 'c5');
        await tab.sees('c6-c5 is not saved yet');
      } finally {
        await harness.startServer();
      }
      await tab.reaches(4);
    },
    { expected: /net::ERR_CONNECTION/ },
  );

  harness.test(
    'a stale tab has its move refused, and catches up',
    async (tab) => {
      const { id } = await tab.openGame({ moves: CLASSIC });
      await tab.reaches(2);
      await harness.api(`games/${id}/move`, { revision: 0, move: 'a1-a4' });
      await tab.drag('c1', 'c2');
      await tab.sees('The game had moved on');
      await tab.reaches(3);
      assert.equal((await tab.moves())[2], 'a1-a4');
    },
    { expected: /409/ },
  );

  harness.test('a damaged game is listed with its fault, until it is deleted', async (tab) => {
    const { id } = await harness.api('games', { moves: CLASSIC });
    await harness.damage(id, '{"format":1,"mov');
    const [{ error }] = (await harness.api('games')).damaged;
    await tab.visit('play');
    await tab.sees(error, '.games .damaged');
    await tab.press(`Delete Damaged game ${id}`);
    await tab.press('Delete');
    await tab.page.locator('.games .damaged').waitFor({ state: 'detached' });
  });

  harness.test('a file that is not UTF-8 is refused, and not misread', async (tab) => {
    await tab.visit('play');
    await tab.press('Load or paste');
    const buffer = Buffer.from('1. 321123 321123\nSouth: \xc8\xe2\xe0\xed\n', 'latin1');
    await tab.page
      .getByLabel('A saved game')
      .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
    await tab.sees(/game\.txt.*line 2.*save it as UTF-8/, '.trouble');
    assert.equal(await tab.page.getByRole('textbox').inputValue(), '');
    await tab.page.keyboard.press('Escape');
  });

  harness.test('the page answers while the computer thinks, and leaving it stops the search', async (tab) => {
    await until(async () => (await running()) === 0);
    await tab.openGame({ game: 'rushi', moves: ['b1-b2n'], second_level: 10 });
    await until(async () => (await running()) === 1);
    await tab.press('Previous move');
    await tab.sees('The start');
    await tab.page.goto('about:blank');
    await until(async () => (await running()) === 0);
  });

  harness.test('a saved game loads again, and its names stay text', async (tab) => {
    const name = '<b id="bold">Ann</b> & "Bo"';
    await tab.openGame({ text: JSON.stringify({ format: 1, first: name, moves: [...CLASSIC, 'c1-e3'] }) });
    await tab.press('Save');
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Save as a file')]);
    const buffer = Buffer.from(`\ufeff${readFileSync(await download.path(), 'utf8')}`);
    await tab.visit('play');
    await tab.sees(name, '.games');
    await tab.press('Load or paste');
    await tab.page
      .getByLabel('A saved game')
      .setInputFiles({ name: 'game.jsonl', mimeType: 'text/plain', buffer });
    await tab.page.waitForFunction(() => document.querySelector('textarea').value);
    await tab.press('Open as a game');
    await tab.sees(name, '.seat');
    assert.deepEqual(await tab.moves(), [...CLASSIC, 'c1-e3']);
    assert.equal(await tab.page.locator('#bold').count(), 0);
  });

  harness.test(
    'a pasted game with an illegal move is explained, and a good one gives a link',
    async (tab) => {
      await tab.visit('play');
      await tab.press('Load or paste');
      await tab.page.getByRole('textbox').fill('1. 321123 321123\n2. a1-a6');
      await tab.press('Analyse');
      await tab.sees(/move 3.*a1-a6.*not a legal move/, '.trouble');
      await tab.page.getByRole('textbox').fill('1. 321123 321123 {classic}\n2. 13-35');
      await tab.press('Analyse');
      await tab.press('Previous move');
      await tab.sees('South to move');
      await tab.press('Save');
      const link = await tab.page.getByLabel('Link to this position').inputValue();
      await tab.page.goto('about:blank');
      await tab.page.goto(link);
      await tab.sees('South to move');
      assert.deepEqual(await tab.moves(), [...CLASSIC, 'c1-e3']);
    },
    { expected: /400/ },
  );
}
