include(CMakeFindDependencyMacro)
find_dependency(hwy 1.0)
find_dependency(TBB 2021)
include(${CMAKE_CURRENT_LIST_DIR}/RingsideTargets.cmake)
