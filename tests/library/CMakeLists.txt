# Built here as well, so that the linters know its flags.
add_executable(library_example example/main.cpp)
target_link_libraries(library_example PRIVATE Ringside::ringside)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})
set_tests_properties(installed PROPERTIES LABELS end_to_end TIMEOUT 1200)
