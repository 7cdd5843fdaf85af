// The functions of imports.hpp, as an Emscripten library.
/* global addToLibrary, Module, UTF8ToString, stringToNewUTF8, _malloc, HEAPU8, HEAPU32 */
addToLibrary({
  host_data_file__proxy: 'sync',
  host_data_file__deps: ['malloc'],
  host_data_file: (name, size) => {
    const bytes = Module.host.dataFile(UTF8ToString(name));
    const copy = bytes ? _malloc(bytes.length) : 0;
    if (!copy) return 0;
    HEAPU8.set(bytes, copy);
    HEAPU32[size / 4] = bytes.length;
    return copy;
  },
  host_stored__deps: ['$stringToNewUTF8'],
  host_stored: (key) => {
    const value = Module.host.stored(UTF8ToString(key));
    return value === undefined ? 0 : stringToNewUTF8(JSON.stringify(value));
  },
  host_helpers: () => Module.helpers,
  host_cancelled: () => Module.host.cancelled(),
  host_others_wait: () => Module.host.othersWait(),
  host_report: (json) => Module.host.report(UTF8ToString(json)),
});
