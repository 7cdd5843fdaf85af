ringside_tool(COMMANDS selfplay tournament)
