find_package(hwy 1.0 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ringside_engine STATIC ${sources})
target_include_directories(ringside_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(ringside_engine PRIVATE hwy::hwy)
