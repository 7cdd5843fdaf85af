// The large files: the engine, the networks, the opening tables and the puzzles. Each is named after its
// content and compressed already, so it is fetched once, and is small on any host.

import { FILES } from './site.js';

/** Enough for Gygès. The others follow once a move has been made. */
const FIRST_FILES = ['engine.wasm', 'gyges.net', 'two-rows.table', 'two-rows.census', 'home-row.table', 'gyges.jsonl'];

export const SITE = new URL('../../', import.meta.url);

/** @type {Map<string, Promise<Blob>>} */
const fetched = new Map();

/** @param {string} name */
async function fetchFile(name) {
  const { url, integrity } = FILES[name];
  const address = new URL(url, SITE);
  // There is no cache without HTTPS, or where the browser refuses to store.
  const cache = await globalThis.caches?.open(`ringside ${SITE.pathname} files`).catch(() => undefined);
  const kept = await cache?.match(address).catch(() => undefined);
  if (kept) return kept.blob();
  const response = await fetch(address, { integrity }).catch(() => {
    throw new Error(`cannot download ${name}. Go online and try again, or reload the page`);
  });
  const blob = await response.blob();
  await cache?.put(address, new Response(blob)).catch(() => {});
  return blob;
}

/** @param {string} name */
function compressed(name) {
  const file = fetched.get(name) ?? fetchFile(name);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

/** A file that the site lacks is empty, as in the program. @param {string} name */
export async function readFile(name) {
  if (!FILES[name]) return new ArrayBuffer(0);
  const stream = (await compressed(name)).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

export const keepFirstFiles = () => Promise.allSettled(FIRST_FILES.map(compressed));
export const keepAllFiles = () => Promise.allSettled(Object.keys(FILES).map(compressed));
