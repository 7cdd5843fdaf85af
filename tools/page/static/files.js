// The large files: the engine, the networks, the opening theory and the puzzles. Each is named after its
// content and compressed already, so it is fetched once, and is small on any host.

import { FILES } from './site.js';

/** Enough to play Gygès. The others come when they are needed, or once a move has been made. */
const FIRST_FILES = ['engine.wasm', 'gyges.net', 'gyges.jsonl', 'rushi.jsonl'];

export const SITE = new URL('../../', import.meta.url);

/** @type {Map<string, Promise<Blob>>} */
const fetched = new Map();

/** @param {Blob} blob */
const unpack = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

/** Unpacking checks the sum, so an error page or half a file is never kept. @param {URL} address */
async function download(address) {
  const blob = await (await fetch(address)).blob();
  await unpack(blob);
  return blob;
}

/** @param {string} name */
async function fetchFile(name) {
  const address = new URL(FILES[name], SITE);
  // There is no cache without HTTPS, or where the browser refuses to store.
  const cache = await globalThis.caches?.open(`ringside ${SITE.pathname} files`).catch(() => undefined);
  const kept = await cache?.match(address).catch(() => undefined);
  if (kept) return kept.blob();
  const blob = await download(address).catch(() => {
    throw new Error(`cannot download ${name}. Go online and try again, or reload the page`);
  });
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
  return unpack(await compressed(name));
}

export const keepFirstFiles = () => Promise.allSettled(FIRST_FILES.map(compressed));
export const keepAllFiles = () => Promise.allSettled(Object.keys(FILES).map(compressed));
