ringside_tool(COMMANDS review)
