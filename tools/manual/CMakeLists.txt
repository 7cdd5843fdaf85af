# The manual page and the shell completion are written at build time, from the commands themselves.
add_executable(ringside-manual main.cpp man_page.cpp completion.cpp)
target_link_libraries(ringside-manual PRIVATE ringside_tools)
target_compile_options(ringside-manual PRIVATE ${RINGSIDE_LIGHT_OPTIMIZATION})

add_custom_command(OUTPUT ringside.1 ringside.bash COMMAND ringside-manual ringside.1 ringside.bash
  DEPENDS ringside-manual)
add_custom_target(manual ALL DEPENDS ringside.1 ringside.bash)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ringside.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ringside.bash RENAME ringside
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
