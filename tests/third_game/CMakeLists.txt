# A copy of the program with Nim as a third game. This folder holds the game's three folders.
ringside_list_games(${CMAKE_CURRENT_BINARY_DIR}/generated ${RINGSIDE_GAMES} nim::Nim)

# The sources that turn a game's name into its type, but for those of `train`, `bench` and `openings`. They are
# compiled again with the longer list, and the linker then passes over their twins in the libraries.
set(sources engine/game_state.cpp engine/games.cpp engine/proof_check.cpp search/players/games.cpp
  tools/present/presenters.cpp)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
set_source_files_properties(${sources} TARGET_DIRECTORY ringside_engine ringside_search ringside_tools
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(ringside_with_nim ${sources} ${PROJECT_SOURCE_DIR}/tools/programs/ringside.cpp)
target_include_directories(ringside_with_nim BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated .)
set_target_properties(ringside_with_nim PROPERTIES UNITY_BUILD ON)
target_compile_options(ringside_with_nim PRIVATE -O0)
target_link_libraries(ringside_with_nim PRIVATE ringside_tools)

ringside_test(third_game end_to_end third_game_test.cpp)
target_compile_definitions(test_third_game PRIVATE RINGSIDE_WITH_NIM="$<TARGET_FILE:ringside_with_nim>")
add_dependencies(test_third_game ringside_with_nim)
