# The API as a WebAssembly module for the static page. scripts/build-page builds it.
if(NOT EMSCRIPTEN)
  # Never built: it gives clang-tidy and editors the flags of these files.
  add_library(ringside_wasm_sources OBJECT EXCLUDE_FROM_ALL bench.cpp engine.cpp platform.cpp threads.cpp)
  set_target_properties(ringside_wasm_sources PROPERTIES UNITY_BUILD ON)
  target_link_libraries(ringside_wasm_sources PRIVATE ringside_tools)
  return()
endif()

# The system's libraries serve as headers alone, and its other headers must stay out of sight.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header IN ITEMS boost/version.hpp fmt/core.h hwy/highway.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_headers ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_headers}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC RINGSIDE_VERSION="${PROJECT_VERSION}")
add_compile_options(-pthread -msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=0)

# Above -O1 the link runs wasm-opt, and conda-forge's is too old for its Emscripten.
add_link_options(-O1 -fwasm-exceptions -sSUPPORT_LONGJMP=0 -sASSERTIONS=0 -sFILESYSTEM=0
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=160MB -sMEMORY_GROWTH_LINEAR_STEP=4MB -sDYNAMIC_EXECUTION=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker,node --no-entry -Wl,--strip-all
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8 --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js)

# One module serves every host: any page may have a shared memory, and only handing it to a helper needs headers.
add_link_options(-pthread -Wno-pthreads-mem-growth -sPTHREAD_POOL_SIZE=Module.helpers
  -sDEFAULT_PTHREAD_STACK_SIZE=2MB)

# Whatever needs an operating system stays out, and platform.cpp has what the API calls of it.
set(left_out "core/(parallel|zeroed_array)|library/library|training_start|records/game_file|openings/(study|census_job)"
  "match/(statistics/.*|tuner/.*|run_file|runner|.*opening.*|players/(ugi_.*|outside_player))")
list(JOIN left_out "|" left_out)

# add_portable(TARGET APART FOLDER... JOINED FOLDER...) compiles each joined folder as one unit.
function(add_portable target)
  cmake_parse_arguments(PARSE_ARGV 1 folders "" "" "APART;JOINED")
  add_library(${target} STATIC)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS folders_APART folders_JOINED)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(${left_out})\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    if(folder IN_LIST folders_JOINED)
      string(MAKE_C_IDENTIFIER ${folder} unit)
      set_property(SOURCE ${sources} PROPERTY UNITY_GROUP ${unit})
    endif()
  endforeach()
endfunction()

add_portable(ringside_search APART engine search JOINED search/tree search/theory)
add_portable(ringside_tools
  JOINED tools/support tools/records tools/present tools/match tools/analysis tools/api tools/cli/bench)
target_sources(ringside_tools PRIVATE platform.cpp)
target_sources(ringside_search PRIVATE threads.cpp)
target_compile_options(ringside_tools PRIVATE -O1)

# The page's module, and one that runs the benchmark for the tests.
foreach(module IN ITEMS engine bench)
  add_executable(${module} ${module}.cpp)
  set_target_properties(${module} PROPERTIES SUFFIX .mjs LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
  target_link_libraries(${module} PRIVATE ringside_tools ringside_search)
  target_compile_options(${module} PRIVATE -O1)
  target_link_options(${module} PRIVATE -sEXPORTED_FUNCTIONS=_ringside_${module},_malloc,_free)
endforeach()
