// usage: node tests/browser/main.mjs build/ringside [PATTERN]
// The tests share one process, because starting Chromium costs more than most of them.

import { after, before, describe } from 'node:test';
import { accessTests } from './access.mjs';
import { analysisTests } from './analysis.mjs';
import { choiceTests } from './choices.mjs';
import { failureTests } from './failures.mjs';
import { gameTests } from './games.mjs';
import { Harness } from './harness.mjs';
import { keepingTests } from './keeping.mjs';
import { studyTests } from './studies.mjs';
import { walkTests } from './walk.mjs';

describe('the page', () => {
  const harness = new Harness(process.argv[2]);
  harness.only = new RegExp(process.argv[3] ?? '.');
  before(() => harness.open());
  after(() => harness.close());
  const groups = [
    gameTests,
    keepingTests,
    analysisTests,
    studyTests,
    choiceTests,
    failureTests,
    walkTests,
    accessTests,
  ];
  for (const group of groups) group(harness);
});
