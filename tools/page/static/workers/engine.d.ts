// Emscripten writes engine.js, from tools/wasm.

interface Engine {
  host: {
    dataFile(name: string): Uint8Array | undefined;
    stored(key: string): unknown;
    cancelled(): boolean;
    othersWait(): boolean;
    report(progress: string): void;
  };
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _ringside_engine(message: number): number;
  _free(address: number): void;
}

export default function createEngine(options: {
  helpers: number;
  mainScriptUrlOrBlob: string;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): unknown;
}): Promise<Engine>;

declare global {
  const SITE: { version: string; page: { url: string; integrity: string }[]; files: string[] };
}
