cmake_minimum_required(VERSION 3.22)
project(Ringside VERSION 1.0.0 DESCRIPTION "An opponent and solver for Gyges and Rushi" LANGUAGES CXX)

option(RINGSIDE_TOOLS "Build the ringside program" ${PROJECT_IS_TOP_LEVEL})
option(RINGSIDE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(RINGSIDE_NATIVE "Use every instruction of this processor; the program may not run on others" OFF)
option(RINGSIDE_WERROR "Treat compiler warnings as errors" OFF)
option(RINGSIDE_QUICK_BUILD "Optimize only the engine, the search and the trainer" OFF)
option(RINGSIDE_UNITY "Compile many sources as one unit: quicker from cold, slower after a small edit" ON)
option(RINGSIDE_FUZZ "Build the fuzzer, which needs Clang" OFF)
set(RINGSIDE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${RINGSIDE_WERROR}>:-Werror>)

# A fused multiply-add rounds differently, and a search must be the same on every processor.
add_compile_options(-ffp-contract=off)

if(RINGSIDE_NATIVE)
  add_compile_options(-march=native)
  add_compile_definitions(HWY_COMPILE_ONLY_STATIC HWY_WANT_AVX3_DL)
endif()

if(RINGSIDE_SANITIZE)
  add_compile_options(-fsanitize=${RINGSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1
    -UNDEBUG)
  add_link_options(-fsanitize=${RINGSIDE_SANITIZE})
endif()
if(RINGSIDE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# Flags, JSON and tests are slow to compile and gain nothing from full optimization.
if(RINGSIDE_QUICK_BUILD)
  set(RINGSIDE_LIGHT_OPTIMIZATION -O0)
else()
  set(RINGSIDE_LIGHT_OPTIMIZATION $<$<CONFIG:Release>:-O1>)
endif()

# ringside_add_unit(TARGET FOLDER...) adds the sources under the folders, to be compiled as one unit.
function(ringside_add_unit target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_property(SOURCE ${sources} PROPERTY UNITY_GROUP ${ARGV1})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RINGSIDE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

include(GNUInstallDirs)
include(data/embed.cmake)
include(engine/game_list.cmake)

# Every game. The first is the default.
set(RINGSIDE_GAMES gyges::Gyges rushi::Rushi)
ringside_list_games(${PROJECT_BINARY_DIR}/generated ${RINGSIDE_GAMES})

if(EMSCRIPTEN)
  add_subdirectory(tools/wasm)
  return()
endif()

add_subdirectory(engine)
add_subdirectory(search)
if(RINGSIDE_TOOLS)
  add_subdirectory(tools)
  add_subdirectory(tools/wasm)
  include(tools/package.cmake)
endif()
if(RINGSIDE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
