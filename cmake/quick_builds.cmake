# Most of the time that it takes to compile or lint one of Cairn's files goes on the headers of the
# standard library and GoogleTest. With CAIRN_QUICK_BUILDS, which the presets turn on, those are
# parsed once for each of three groups of targets:
#
#   engine   what runs in every step
#   shells   the other libraries, the games and the programs
#   tests    what cairn_add_test makes
#
# Shells and tests spend their time inside the engine, so optimising them fully takes longer than it
# saves. The exceptions are the painter, which visits every pixel, and the benchmark.
#
# Under a sanitizer, most of the kernels' time goes on Highway's emulation of vectors, which is none of
# Cairn's code. The address sanitizer still sees each width of vector. A race shows with any one.

option(CAIRN_QUICK_BUILDS "Precompile system headers, and optimise all but the engine less" OFF)
# The lint preset goes without, and so shows that each of the engine's files includes what it needs.
option(CAIRN_PRECOMPILE_FOR_ENGINE "In a quick build, precompile headers for the engine too" ON)
option(CAIRN_OPTIMISE_SHELLS "In a quick build, optimise the games and programs at all" ON)

set(cairn_standard_headers
  <algorithm> <array> <bit> <cmath> <cstdint> <functional> <limits> <memory> <numbers> <numeric>
  <optional> <span> <string> <string_view> <utility> <variant> <vector>)

# cairn_add_group(<group> [HEADERS <header>...] [LIBRARIES <target>...] [OPTIONS <flag>...])
function(cairn_add_group group)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
  set(target cairn_precompiled_${group})
  # Programs would get -fPIE, and could not share a header with libraries.
  if(CMAKE_POSITION_INDEPENDENT_CODE)
    list(APPEND arg_OPTIONS ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  endif()
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/${target}.cpp)
  target_precompile_headers(${target} PRIVATE ${cairn_standard_headers} ${arg_HEADERS})
  target_link_libraries(${target} PRIVATE cairn_api ${arg_LIBRARIES})
  # A timestamp would keep a compiler cache from reusing the result.
  target_compile_options(${target} PRIVATE
    ${arg_OPTIONS} "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  set_target_properties(${target} PROPERTIES CAIRN_OPTIONS "${arg_OPTIONS}")
  cairn_strict(${target})
  add_dependencies(cairn_precompiled ${target})
endfunction()

function(cairn_join_group target)
  get_target_property(group ${target} CAIRN_GROUP)
  get_target_property(folder ${target} SOURCE_DIR)
  if(NOT group AND folder STREQUAL "${PROJECT_SOURCE_DIR}/src")
    set(group engine)
  elseif(NOT group)
    set(group shells)
  endif()
  get_target_property(options cairn_precompiled_${group} CAIRN_OPTIONS)
  target_compile_options(${target} PRIVATE ${options})
  # GCC would otherwise collect its garbage from 128 MB on, which takes a twentieth of its time.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  if(CAIRN_PRECOMPILE_FOR_ENGINE OR NOT group STREQUAL "engine")
    target_precompile_headers(${target} REUSE_FROM cairn_precompiled_${group})
  endif()
endfunction()

function(cairn_make_builds_quick)
  get_property(targets GLOBAL PROPERTY CAIRN_TARGETS)
  add_custom_target(cairn_precompiled)
  cairn_add_group(engine OPTIONS -fno-math-errno)
  cairn_add_group(shells
    OPTIONS $<IF:$<OR:$<CONFIG:Debug>,$<NOT:$<BOOL:${CAIRN_OPTIMISE_SHELLS}>>>,-O0,-O1>)
  if(CAIRN_BUILD_TESTS)
    find_package(GTest REQUIRED CONFIG)
    cairn_add_group(tests
      HEADERS <gmock/gmock.h> <gtest/gtest.h>
      LIBRARIES GTest::gmock
      OPTIONS -O0)
  endif()

  set(optimised desktop)
  if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
    set(optimised "desktop|bench|box2d_.")
  endif()
  foreach(target IN LISTS targets)
    if(target MATCHES "^cairn_(${optimised})$" AND CAIRN_OPTIMISE_SHELLS)
      # A header that was precompiled at -O1 does not serve at -O2.
      set_target_properties(${target} PROPERTIES CAIRN_GROUP engine)
      target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
    endif()
    cairn_join_group(${target})
  endforeach()
endfunction()

if(CAIRN_QUICK_BUILDS AND NOT MSVC)
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    add_compile_options(-march=native -DHWY_COMPILE_ONLY_STATIC)
  elseif(CMAKE_CXX_FLAGS MATCHES -fsanitize=address AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-march=x86-64-v2 -maes -mpclmul)
  endif()
  cmake_language(DEFER CALL cairn_make_builds_quick)
endif()
