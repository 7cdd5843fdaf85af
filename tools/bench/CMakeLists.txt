ringside_tool(COMMANDS bench OPTIMIZE kernels.cpp)
