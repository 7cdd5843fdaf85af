import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CLASSIC } from './games.mjs';

export function archiveTests(harness) {
  harness.test(
    'all games and studies go out as a file that the program reads, and come back once',
    async (tab) => {
      const line = { format: 1, first: 'Exported', moves: [...CLASSIC, 'c1-e3'] };
      const game = await harness.api('games', { text: JSON.stringify(line), second_level: 3 });
      const study = 'studies/00000000000000e1';
      const nodes = [{}, { parent: 0, move: 'b1-b2n', comment: 'Usual' }, { parent: 0, move: 'e1-e2n' }];
      await harness.api(study, { game: 'rushi', name: 'Two ways', revision: 0, nodes });
      await tab.visit('play');
      const path = await tab.download('Export all');
      const text = readFileSync(path, 'utf8');
      const lines = text.trim().split('\n');
      const { id } = JSON.parse(lines.find((entry) => entry.includes('Exported')));
      const flags = ['review', path, '--id', String(id), '--nodes', '100', '--threads', '1', '--json'];
      assert.equal(JSON.parse(execFileSync(harness.program, flags)).moves.at(-1).move, 'c1-e3');

      await harness.api(`games/${game.id}`, undefined, 'DELETE');
      await harness.api(study, undefined, 'DELETE');
      await tab.press('Import');
      const illegal = JSON.stringify({ format: 1, moves: [...CLASSIC, 'a1-a6'] });
      await tab.upload('A game file', `\ufeff${text}\n${illegal}\n${text}`.replaceAll('\n', '\r\n'));
      await tab.sees(`2 added, ${2 * lines.length - 2} here already, 1 refused`);
      await tab.sees(new RegExp(`Line ${lines.length + 2}: .*a1-a6`), '.problem');
      await tab.page.keyboard.press('Escape');
      await tab.sees('Two ways', '.studies');
      const { games } = await harness.api('games');
      assert.equal(games.find(({ first }) => first.name === 'Exported').second.level, 3);
      const { studies } = await harness.api('studies');
      assert.deepEqual((await harness.api(`studies/${studies[0].id}`)).nodes, nodes);
    },
  );
}
