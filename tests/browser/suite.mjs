import { accessTests } from './access.mjs';
import { analysisTests } from './analysis.mjs';
import { archiveTests } from './archive.mjs';
import { choiceTests } from './choices.mjs';
import { coachTests } from './coach.mjs';
import { explorerTests } from './explorer.mjs';
import { failureTests } from './failures.mjs';
import { gameTests } from './games.mjs';
import { keepingTests } from './keeping.mjs';
import { studyTests } from './studies.mjs';
import { walkTests } from './walk.mjs';

/** What the served page and the static one must both pass. */
export const SHARED_TESTS = [
  gameTests,
  keepingTests,
  analysisTests,
  studyTests,
  archiveTests,
  coachTests,
  explorerTests,
  choiceTests,
  failureTests,
  walkTests,
  accessTests,
];
