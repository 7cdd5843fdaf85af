find_package(hwy 1.0 REQUIRED)
find_package(TBB 2021 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ringside_search STATIC ${sources})
target_link_libraries(ringside_search PUBLIC ringside_engine PRIVATE hwy::hwy TBB::tbb)

file(GLOB networks CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/networks
  ${PROJECT_SOURCE_DIR}/data/networks/*.net)
ringside_embed(ringside_search network ${PROJECT_SOURCE_DIR}/data/networks ${networks})

file(GLOB tables CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/openings
  ${PROJECT_SOURCE_DIR}/data/openings/*.table)
ringside_embed(ringside_search opening_table ${PROJECT_SOURCE_DIR}/data/openings ${tables})
