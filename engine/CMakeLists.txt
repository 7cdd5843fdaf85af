find_package(Boost 1.74 REQUIRED CONFIG)
find_package(hwy 1.0 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ringside_engine STATIC ${sources})
ringside_add_unit(ringside_engine gyges rushi)

# Highway includes these again for each instruction set.
set_source_files_properties(gyges/ring_floods.cpp gyges/survey.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_include_directories(ringside_engine
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)
target_link_libraries(ringside_engine PRIVATE hwy::hwy $<BUILD_INTERFACE:Boost::headers>)

# A scalable vector cannot be a member of a struct, and no flood has more than eight lanes. ARM uses NEON.
target_compile_definitions(ringside_engine
  PUBLIC "$<BUILD_INTERFACE:HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)>")
