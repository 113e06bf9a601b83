# A project that fetches Cairn from the git address in REPOSITORY, and watches what that changes.
cmake_minimum_required(VERSION 3.25)
project(fetched VERSION 2.0 LANGUAGES CXX)

# Gives NAME=VALUE for each of CMake's own settings, as this folder sees them.
function(list_settings result)
  get_directory_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX "^(CMAKE|CPACK|BUILD)_")
  list(FILTER names EXCLUDE REGEX "^CMAKE_(CURRENT_|MATCH_|HAVE_LIBC_PTHREAD)")
  foreach(name IN LISTS names)
    list(APPEND settings "${name}=${${name}}")
  endforeach()
  foreach(name IN ITEMS COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_OPTIONS)
    get_directory_property(value ${name})
    list(APPEND settings "${name}=${value}")
  endforeach()
  set(${result} "${settings}" PARENT_SCOPE)
endfunction()

include(FetchContent)
FetchContent_Declare(cairn GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)

list_settings(before)
FetchContent_MakeAvailable(cairn)
list_settings(after)

if(NOT after STREQUAL before)
  list(REMOVE_ITEM after ${before})
  message(FATAL_ERROR "Cairn changed its parent's settings: ${after}")
endif()
get_property(found GLOBAL PROPERTY PACKAGES_FOUND)
get_property(not_found GLOBAL PROPERTY PACKAGES_NOT_FOUND)
list(REMOVE_ITEM found Git)
if(NOT "${found};${not_found}" STREQUAL "hwy;Threads;")
  message(FATAL_ERROR "Cairn looked for more than Highway and threads: ${found};${not_found}")
endif()

add_executable(drop "${cairn_SOURCE_DIR}/examples/drop/drop.cpp")
target_link_libraries(drop PRIVATE cairn::cairn)

add_library(plugin SHARED ../plugin.cpp)
target_link_libraries(plugin PRIVATE cairn::cairn)
add_executable(host ../host.cpp)
target_link_libraries(host PRIVATE plugin)

# Built on request, to show that this compiler and these flags give the usual bits.
add_subdirectory("${cairn_SOURCE_DIR}/tests/support" support EXCLUDE_FROM_ALL)
add_subdirectory("${cairn_SOURCE_DIR}/tests/golden" golden EXCLUDE_FROM_ALL)
