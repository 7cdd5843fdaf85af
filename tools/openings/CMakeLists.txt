ringside_tool(COMMANDS openings)
