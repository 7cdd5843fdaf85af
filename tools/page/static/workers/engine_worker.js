import createEngine from './engine.js';

/** @import { Message, Reply } from '../messages.js' */

const FLAG_MILLISECONDS = 100;

/** @type {Map<string, ArrayBuffer>} */
const files = new Map();

/** @type {ReturnType<typeof createEngine> | undefined} */
let started;

/** @param {Reply} message */
const reply = (message) => postMessage(message);

/** @param {string} url */
function exists(url) {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Tells whether a `Flag` is raised. @param {Message['flags']} flags @param {'cancelled' | 'othersWait'} name */
function watch(flags, name) {
  let raised = false;
  let due = performance.now() + FLAG_MILLISECONDS;
  return () => {
    if (!flags || raised || performance.now() < due) return raised;
    raised = !exists(flags[name]) && exists(flags.lowered);
    due = performance.now() + FLAG_MILLISECONDS;
    return raised;
  };
}

/** @param {Message} message */
async function answer({ question: { seen, ...question }, module, helpers, file, flags }) {
  started ??= createEngine({
    helpers,
    mainScriptUrlOrBlob: new URL('engine.js', import.meta.url).href,
    instantiateWasm: (imports, done) =>
      WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), crash),
  });
  const engine = await started;
  if (file) files.set(...file);
  /** @type {{missingKey?: string, missingFile?: string}} */
  const missing = {};
  engine.host = {
    dataFile(name) {
      const bytes = files.get(name);
      if (!bytes) missing.missingFile ??= name;
      return bytes && new Uint8Array(bytes);
    },
    stored(key) {
      if (!seen.has(key)) missing.missingKey ??= key;
      return seen.get(key);
    },
    cancelled: watch(flags, 'cancelled'),
    othersWait: watch(flags, 'othersWait'),
    report: (progress) => reply({ progress }),
  };
  const text = engine.stringToNewUTF8(JSON.stringify({ ...question, search: Boolean(flags) }));
  const json = JSON.parse(engine.UTF8ToString(engine._ringside_engine(text)));
  engine._free(text);
  Object.assign(self, { memoryBytes: engine.HEAPU8.length }); // for the tests and for a debugger
  reply({ answer: { ...json, ...missing } });
}

/** @param {unknown} error */
function crash(error) {
  reply({ crash: error instanceof Error ? error.message : 'it has met an error' });
}

addEventListener('message', (event) => answer(event.data).catch(crash));
