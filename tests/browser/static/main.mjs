// usage: node tests/browser/static/main.mjs build [PATTERN]

import { after, before, describe } from 'node:test';
import { SHARED_TESTS } from '../suite.mjs';
import { StaticHarness } from './harness.mjs';
import { siteTests } from './site.mjs';

describe('the static page', () => {
  const harness = new StaticHarness(process.argv[2]);
  harness.only = new RegExp(process.argv[3] ?? '.');
  before(() => harness.open());
  after(() => harness.close());
  for (const group of [siteTests, ...SHARED_TESTS]) group(harness);
});
