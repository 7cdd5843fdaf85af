ringside_tool()
