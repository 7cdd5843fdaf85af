add_library(ringside_site_writers STATIC site_writers.cpp)
target_compile_options(ringside_site_writers PRIVATE -O0)
target_link_libraries(ringside_site_writers PUBLIC ringside_tools)

ringside_test(sites tools sites_test.cpp import_test.cpp)
target_link_libraries(test_sites PRIVATE ringside_site_writers)
add_dependencies(test_sites ringside)
