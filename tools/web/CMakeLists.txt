find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)

ringside_tool(COMMANDS serve)
target_link_libraries(ringside_tools PRIVATE PkgConfig::httplib)

file(GLOB_RECURSE page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page
  page/*.html page/*.css page/*.js page/*.svg)
ringside_embed(ringside_tools page_file ${CMAKE_CURRENT_SOURCE_DIR}/page ${page})
