ringside_tool(COMMANDS standings)
