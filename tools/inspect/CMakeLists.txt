ringside_tool(COMMANDS moves perft analyse)
