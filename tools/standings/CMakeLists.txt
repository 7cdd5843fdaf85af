find_package(Eigen3 3.3 REQUIRED NO_MODULE)
target_include_directories(ringside_tools SYSTEM PUBLIC ${EIGEN3_INCLUDE_DIRS})

ringside_tool(COMMANDS standings OPTIMIZE ratings.cpp)
