find_package(Eigen3 3.3 REQUIRED NO_MODULE)
target_include_directories(ringside_tools SYSTEM PUBLIC ${EIGEN3_INCLUDE_DIRS})
target_compile_definitions(ringside_tools PUBLIC EIGEN_MPL2_ONLY)

ringside_tool(COMMANDS train OPTIMIZE model.cpp value_loss.cpp policy_loss.cpp examples.cpp self_play.cpp)
