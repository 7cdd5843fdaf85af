# ringside_embed(TARGET FUNCTION BASE_DIR PATTERN...) builds the matching files under BASE_DIR into the target, and defines
#
#     std::string_view ringside::embedded::FUNCTION(std::string_view path);
#
# which gives the bytes of the file at `path`, relative to BASE_DIR, or an empty view if there is none.
# The assembler reads the files, because a compiler takes minutes over megabytes of array literals.
function(ringside_embed target function base_dir)
  list(TRANSFORM ARGN PREPEND "${base_dir}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${base_dir}" ${patterns})
  set(blobs "")
  set(lookups "")
  set(paths "")
  foreach(file IN LISTS files)
    string(MAKE_C_IDENTIFIER "ringside_${function}_${file}" symbol)
    set(path "${base_dir}/${file}")
    list(APPEND paths "${path}")
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n.balign 64\n${symbol}: .incbin \"${path}\"\n${symbol}_end: .popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND lookups "  if (path == \"${file}\") return {${symbol}, ${symbol}_end};\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT "#include <string_view>
@blobs@
namespace ringside::embedded {
std::string_view @function@([[maybe_unused]] std::string_view path) {
@lookups@  return {};
}
}
")
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES OBJECT_DEPENDS "${paths}"
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
