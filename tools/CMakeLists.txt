find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem program_options)
find_package(Eigen3 3.3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET GLOBAL libedit)

# Everything but main(), so that tests can link it.
add_library(ringside_tools STATIC)
ringside_add_unit(ringside_tools support system records present)
ringside_add_unit(ringside_tools match analysis train api)
ringside_add_unit(ringside_tools cli server)
if(NOT RINGSIDE_UNITY)
  target_precompile_headers(ringside_tools PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <mutex>
    <set> <thread> <fmt/core.h> <nlohmann/json.hpp>)
endif()
target_link_libraries(ringside_tools
  PUBLIC ringside_search Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::filesystem Boost::program_options PkgConfig::httplib PkgConfig::libedit)
target_compile_definitions(ringside_tools PUBLIC RINGSIDE_VERSION="${PROJECT_VERSION}" EIGEN_MPL2_ONLY)
target_compile_options(ringside_tools PRIVATE ${RINGSIDE_LIGHT_OPTIMIZATION})

# The sources whose speed matters.
set_source_files_properties(match/statistics/ratings.cpp train/examples.cpp train/model.cpp train/losses.cpp
  train/self_play.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)

ringside_embed(ringside_tools report_file ${CMAKE_CURRENT_SOURCE_DIR}/support report.css)
ringside_embed(ringside_tools puzzles ${PROJECT_SOURCE_DIR}/data/puzzles *.jsonl)
ringside_embed(ringside_tools page_file ${CMAKE_CURRENT_SOURCE_DIR}/page/src *.html *.css *.js *.svg)

foreach(program IN ITEMS ringside ringside-ugi ringside-manual)
  string(REPLACE "-" "_" source programs/${program}.cpp)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE ringside_tools)
  target_compile_options(${program} PRIVATE -O0)
endforeach()
set_target_properties(ringside ringside-ugi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ringside ringside-ugi)  # whoever builds one gets both

add_custom_command(OUTPUT ringside.1 ringside.bash COMMAND ringside-manual ringside.1 ringside.bash
  DEPENDS ringside-manual)
add_custom_target(manual ALL DEPENDS ringside.1 ringside.bash)

install(TARGETS ringside ringside-ugi)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ringside.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ringside.bash RENAME ringside
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ringside)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ringside)
