find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET GLOBAL libedit)
target_link_libraries(ringside_tools PRIVATE PkgConfig::libedit)

ringside_tool(COMMANDS play)
