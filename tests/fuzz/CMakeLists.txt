add_library(ringside_fuzz STATIC parsers.cpp samples.cpp)
target_compile_options(ringside_fuzz PUBLIC ${RINGSIDE_LIGHT_OPTIMIZATION})
target_link_libraries(ringside_fuzz PUBLIC ringside_site_writers)

ringside_test(parsers fuzz parsers_test.cpp)

if(RINGSIDE_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT fuzzer.cpp)  # so that it keeps compiling, and the linters know its flags
endif()
target_link_libraries(fuzzer PRIVATE ringside_fuzz)
