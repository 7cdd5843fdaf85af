add_executable(mock_engine mock_engine.cpp)
target_compile_options(mock_engine PRIVATE ${RINGSIDE_LIGHT_OPTIMIZATION})
target_link_libraries(mock_engine PRIVATE ringside_tools)

add_dependencies(test_end_to_end_outside_engines mock_engine ringside-ugi)
target_compile_definitions(test_end_to_end_outside_engines PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock_engine>")

add_dependencies(test_end_to_end_ugi ringside-ugi)
