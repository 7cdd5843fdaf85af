find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(ringside_test_support STATIC ${sources})
target_include_directories(ringside_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(ringside_test_support PRIVATE ${RINGSIDE_LIGHT_OPTIMIZATION})
target_compile_definitions(ringside_test_support
  PUBLIC RINGSIDE_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  PRIVATE RINGSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RINGSIDE_PROGRAM="${PROJECT_BINARY_DIR}/ringside")
target_link_libraries(ringside_test_support
  PUBLIC Catch2::Catch2 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

if(RINGSIDE_SANITIZE)
  target_compile_definitions(ringside_test_support PUBLIC RINGSIDE_SANITIZED)
endif()

# The literal rules are slow enough as it is.
file(GLOB sources CONFIGURE_DEPENDS reference/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
if(sources)
  add_library(ringside_reference STATIC ${sources})
  target_compile_options(ringside_reference PRIVATE -O2)
  target_link_libraries(ringside_reference PUBLIC ringside_engine fmt::fmt)
else()
  add_library(ringside_reference INTERFACE)
endif()

add_library(ringside_test_main STATIC main.cpp)
target_compile_options(ringside_test_main PRIVATE -O0)
target_link_libraries(ringside_test_main PUBLIC ringside_test_support)

# ringside_test(NAME LAYER SOURCE...) builds build/tests/test_NAME, which ctest knows as NAME.
# The layer is engine, search, tools or fuzz, which the test links, or end_to_end for one that runs the program.
function(ringside_test name layer)
  add_executable(test_${name} ${ARGN})
  target_compile_options(test_${name} PRIVATE ${RINGSIDE_LIGHT_OPTIMIZATION})
  target_link_libraries(test_${name} PRIVATE ringside_test_main)
  if(layer STREQUAL "end_to_end")
    add_dependencies(test_${name} ringside)
  else()
    target_link_libraries(test_${name} PRIVATE ringside_${layer} ringside_reference)
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS ${layer} TIMEOUT 1200)
endfunction()

# ringside_folder_test(NAME LAYER FOLDER) makes one test of all the sources under a folder.
function(ringside_folder_test name layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    ringside_test(${name} ${layer} ${sources})
    set_target_properties(test_${name} PROPERTIES UNITY_BUILD ${RINGSIDE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  endif()
endfunction()

ringside_folder_test(engine engine engine)
ringside_folder_test(search search search)
ringside_folder_test(threads search threads)
if(NOT RINGSIDE_TOOLS)
  return()
endif()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/tools tools/*)
foreach(folder IN LISTS folders)
  ringside_folder_test(tools_${folder} tools tools/${folder})
endforeach()

file(GLOB files CONFIGURE_DEPENDS end_to_end/*_test.cpp)
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/(.*)_test\\.cpp$" "\\1" name ${file})
  ringside_test(end_to_end_${name} end_to_end ${file})
endforeach()

# Mock engines, the fuzzer and the tests that are not written with Catch2.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
