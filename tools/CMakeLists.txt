find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

# Everything but main(), so that tests can link it.
add_library(ringside_tools STATIC)
target_link_libraries(ringside_tools
  PUBLIC ringside_search fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::program_options)
target_compile_definitions(ringside_tools PUBLIC RINGSIDE_VERSION="${PROJECT_VERSION}")
target_compile_options(ringside_tools PRIVATE ${RINGSIDE_LIGHT_OPTIMIZATION})

target_precompile_headers(ringside_tools PRIVATE ${RINGSIDE_COMMON_HEADERS})

# ringside_tool([COMMANDS name...] [OPTIMIZE source...]) adds the sources of the calling folder, and its
# commands. The sources named are those whose speed matters.
function(ringside_tool)
  cmake_parse_arguments(PARSE_ARGV 0 tool "" "" "COMMANDS;OPTIMIZE")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(ringside_tools PRIVATE ${sources})
  if(tool_OPTIMIZE)
    list(TRANSFORM tool_OPTIMIZE PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    set_source_files_properties(${tool_OPTIMIZE} TARGET_DIRECTORY ringside_tools
      PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
  endif()
  set_property(GLOBAL APPEND PROPERTY ringside_commands ${tool_COMMANDS})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

get_property(commands GLOBAL PROPERTY ringside_commands)
list(TRANSFORM commands APPEND "_command()")
set(declarations "")
foreach(command IN LISTS commands)
  string(APPEND declarations "cli::Command ${command};\n")
endforeach()
list(JOIN commands ", " calls)
file(CONFIGURE OUTPUT all_commands.cpp @ONLY CONTENT [[
#include "tools/cli/command.hpp"
namespace ringside {
@declarations@
std::vector<cli::Command> cli::all_commands() { return {@calls@}; }
}
]])
target_sources(ringside_tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)

add_executable(ringside main.cpp)
target_link_libraries(ringside PRIVATE ringside_tools)
set_target_properties(ringside PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ringside ringside-ugi)  # whoever builds one gets both

install(TARGETS ringside ringside-ugi)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ringside)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ringside)
