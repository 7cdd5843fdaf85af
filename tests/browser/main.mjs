// usage: node tests/browser/main.mjs build/ringside [PATTERN]
// The tests share one process, because starting Chromium costs more than most of them.

import { after, before, describe } from 'node:test';
import { Harness } from './harness.mjs';
import { SHARED_TESTS } from './suite.mjs';

describe('the page', () => {
  const harness = new Harness(process.argv[2]);
  harness.only = new RegExp(process.argv[3] ?? '.');
  before(() => harness.open());
  after(() => harness.close());
  for (const group of SHARED_TESTS) group(harness);
});
