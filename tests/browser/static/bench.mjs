// usage: node tests/browser/static/bench.mjs build GAME alphabeta|mcts [DEPTH]
// Prints the signature of `ringside bench` in WebAssembly.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [build, game, algorithm, depth = 0] = process.argv.slice(2);
const { default: create } = await import(pathToFileURL(resolve(build, 'wasm/tools/wasm/bench.mjs')));
const bench = await create({ helpers: 0 });
bench.host = { dataFile: (name) => readFileSync(new URL(`../../../data/networks/${name}`, import.meta.url)) };
console.log(bench._ringside_bench(bench.stringToNewUTF8(game), algorithm === 'mcts', Number(depth)));
