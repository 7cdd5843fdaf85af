ringside_tool(COMMANDS ugi)

# For front ends that start an engine without arguments.
add_executable(ringside-ugi standalone/main.cpp)
target_link_libraries(ringside-ugi PRIVATE ringside_tools)
set_target_properties(ringside-ugi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
