// usage: node tests/browser/main.mjs build/ringside
// The tests share one process, because starting Chromium costs more than most of them.

import { after, before, describe } from 'node:test';
import { gameTests } from './games.mjs';
import { Harness } from './harness.mjs';
import { keepingTests } from './keeping.mjs';
import { studyTests } from './study.mjs';

describe('the page', () => {
  const harness = new Harness(process.argv[2]);
  before(() => harness.open());
  after(() => harness.close());
  gameTests(harness);
  keepingTests(harness);
  studyTests(harness);
});
