ringside_tool(COMMANDS solve verify OPTIMIZE proof_file.cpp)
