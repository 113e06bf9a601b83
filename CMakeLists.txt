cmake_minimum_required(VERSION 3.25)
project(cairn VERSION 0.1.0 DESCRIPTION "A 2D physics and game engine for circles" LANGUAGES CXX)

option(CAIRN_BUILD_APPS "Build the scene reader and the cairn command" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_BUILD_TESTS "Build the tests, and the apps that they test" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_WARNINGS_AS_ERRORS "Fail on any compiler warning in Cairn's own code" OFF)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/top_level.cmake)
endif()
include(cmake/strict.cmake)

add_subdirectory(src)
add_subdirectory(src/kit)

if(CAIRN_BUILD_APPS OR CAIRN_BUILD_TESTS)
  add_subdirectory(src/scene)
  add_subdirectory(src/desktop)
  add_subdirectory(games)
  add_subdirectory(apps)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(bench)
  endif()
endif()

if(CAIRN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
