ringside_tool(COMMANDS puzzles)

file(GLOB sets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/puzzles
  ${PROJECT_SOURCE_DIR}/data/puzzles/*.jsonl)
ringside_embed(ringside_tools puzzles ${PROJECT_SOURCE_DIR}/data/puzzles ${sets})
