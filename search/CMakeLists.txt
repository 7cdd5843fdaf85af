find_package(hwy 1.0 REQUIRED)
find_package(TBB 2021 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ringside_search STATIC ${sources})
ringside_add_unit(ringside_search core tree)
ringside_add_unit(ringside_search theory)
target_link_libraries(ringside_search PUBLIC ringside_engine PRIVATE hwy::hwy TBB::tbb)

ringside_embed(ringside_search network ${PROJECT_SOURCE_DIR}/data/networks *.net)
ringside_embed(ringside_search opening_table ${PROJECT_SOURCE_DIR}/data/openings *.table *.census *.book)

# What other programs link. It shows them one header, and none of ours.
add_library(ringside_library INTERFACE)
add_library(Ringside::ringside ALIAS ringside_library)
set_target_properties(ringside_library PROPERTIES EXPORT_NAME ringside)
target_compile_features(ringside_library INTERFACE cxx_std_17)
target_include_directories(ringside_library INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/library/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ringside_library INTERFACE $<LINK_ONLY:ringside_search>)

if(PROJECT_IS_TOP_LEVEL)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(RingsideConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Ringside)
  install(TARGETS ringside_library ringside_search ringside_engine EXPORT RingsideTargets)
  install(EXPORT RingsideTargets NAMESPACE Ringside:: DESTINATION ${config_dir})
  install(FILES library/cmake/RingsideConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/RingsideConfigVersion.cmake
    DESTINATION ${config_dir})
  install(DIRECTORY library/include/ TYPE INCLUDE)
endif()
