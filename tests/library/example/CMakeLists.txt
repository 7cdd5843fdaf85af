cmake_minimum_required(VERSION 3.22)
project(BestMove LANGUAGES CXX)

if(RINGSIDE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Ringside GIT_REPOSITORY ${RINGSIDE_GIT_URL} GIT_TAG ${RINGSIDE_GIT_TAG})
  FetchContent_MakeAvailable(Ringside)
else()
  find_package(Ringside 1.0 REQUIRED)
endif()

add_executable(best_move main.cpp)
target_link_libraries(best_move PRIVATE Ringside::ringside)
