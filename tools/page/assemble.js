// usage: node tools/page/assemble.js MODULE_FOLDER SITE_FOLDER
// Lays out the static site. All but the files at its top are named after their content, so no cache can mix two
// versions.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; base-uri 'none'; form-action 'none'";
const SERVICE_WORKER = 'static/workers/service_worker.js';

const page = dirname(fileURLToPath(import.meta.url));
const read = (...path) => readFileSync(join(...path));
const hash = (bytes, encoding) => createHash('sha256').update(bytes).digest(encoding);
const shortHash = (bytes) => hash(bytes, 'hex').slice(0, 12);

/** The files under a folder whose names match, as [path, bytes]. */
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => [path, read(folder, path)]);

function indexHtml(version) {
  const head = `<link rel="stylesheet" href="${version}/static/static.css" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <script type="module" src="${version}/static/main.js"></script>`;
  return String(read(page, 'src/index.html'))
    .replace(/(href|src)="(?!#)/g, `$&${version}/src/`)
    .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    $&`)
    .replace(/<script .*<\/script>/, head);
}

function icon(size) {
  const [inner, margin] = [size * 0.75, size * 0.125];
  const flags = ['-b', 'white', '-w', inner, '-h', inner, '--left', margin, '--top', margin];
  flags.push('--page-width', size, '--page-height', size);
  return execFileSync('rsvg-convert', [...flags.map(String), join(page, 'src/icon.svg')]);
}

function assemble(modules, site) {
  const output = new Map();
  const add = (url, bytes) => {
    output.set(url, bytes);
    return { url, integrity: `sha256-${hash(bytes, 'base64')}` };
  };

  const data = (folder) => filesIn(join(page, '../../data', folder), /(?<!\.md)$/);
  const large = [
    ['engine.wasm', read(modules, 'engine.wasm')],
    ...['networks', 'openings', 'puzzles'].flatMap(data),
  ];
  // Named after the unpacked bytes, since each zlib packs them differently. Some hosts would unpack a ".gz".
  const files = large.map(([name, bytes]) => {
    const url = `files/${name}.${shortHash(bytes)}.bin`;
    output.set(url, gzipSync(bytes, { level: 9 }));
    return [name, url];
  });

  const code = new Map([
    ...['src', 'static'].flatMap((folder) =>
      filesIn(join(page, folder), /\.(js|css|svg)$/).map(([path, bytes]) => [`${folder}/${path}`, bytes]),
    ),
    ['static/workers/engine.js', read(modules, 'engine.mjs')],
    ['static/site.js', `export const FILES = ${JSON.stringify(Object.fromEntries(files))};\n`],
  ]);
  const version = `app-${shortHash([...code, indexHtml('')].join())}`;
  code.delete(SERVICE_WORKER);
  const cached = [...code].map(([path, bytes]) => add(`${version}/${path}`, bytes));

  for (const size of [192, 512]) add(`icon-${size}.png`, icon(size));
  add('manifest.webmanifest', read(page, 'static/manifest.webmanifest'));
  add('index.html', indexHtml(version));
  const list = { version, page: cached, files: files.map(([, url]) => url) };
  add('service_worker.js', `const SITE = ${JSON.stringify(list)};\n${read(page, SERVICE_WORKER)}`);

  rmSync(site, { recursive: true, force: true });
  for (const [path, bytes] of output) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), bytes);
  }
}

assemble(process.argv[2], process.argv[3]);
