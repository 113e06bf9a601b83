# The WebAssembly module. `scripts/web` configures this with the toolchain in cmake/wasm.cmake.
cmake_minimum_required(VERSION 3.25)
project(cairn_web LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
include("${root}/cmake/top_level.cmake")
include("${root}/cmake/wasm_dependencies.cmake")

# The download matters as much as the speed. All is compiled for size, except what most steps run.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG -flto")
add_compile_options("SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/small_sort.hpp\"")
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)

set(CAIRN_BUILD_APPS OFF)
add_subdirectory("${root}" engine EXCLUDE_FROM_ALL)
block()
  set(PROJECT_SOURCE_DIR "${root}")
  add_subdirectory("${root}/src/scene" scene EXCLUDE_FROM_ALL)
endblock()

# The step runs as quickly at -Os as at -O2. Only its vector code gets the latter.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS "${root}/src/*.cpp")
foreach(source IN LISTS engine_sources)
  set(level -Oz)
  if(source MATCHES "/src/(broadphase/row_scan|solver/kernels)[.]cpp$")
    set(level -O2)
  elseif(source MATCHES "/src/(base/angles|broadphase/|solver/|world/stages/)"
         AND NOT source MATCHES "/(feeler|passages|pinches|sensors|touches)[.]cpp$")
    set(level -Os)
  endif()
  # With a 32-bit size_t, these two fire wherever an index has a fixed width.
  set_property(SOURCE "${source}" TARGET_DIRECTORY cairn
    PROPERTY COMPILE_OPTIONS ${level} -Wno-sign-conversion -Wno-shorten-64-to-32)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cairn_calls OBJECT ${sources})
target_include_directories(cairn_calls PUBLIC .)
target_link_libraries(cairn_calls PUBLIC cairn_scene cairn_kit fmt::fmt)
# With the stack below all else, running out of it traps and overwrites nothing. -O0 here only stops
# Clang from running wasm-opt with options of its own.
target_link_options(cairn_calls PUBLIC -O0 LINKER:--stack-first,-z,stack-size=262144,--strip-debug)
cairn_strict(cairn_calls)

add_executable(cairn_whole)
set_target_properties(cairn_whole PROPERTIES OUTPUT_NAME whole)
target_link_libraries(cairn_whole PRIVATE cairn_calls)

add_custom_command(OUTPUT cairn.wasm scenes.wasm DEPENDS cairn_whole split.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/split.cmake")
add_custom_target(cairn_modules ALL DEPENDS cairn.wasm scenes.wasm)

# The same, with each call's signature and with calls that only the tests and the benchmark need.
file(GLOB testing_sources CONFIGURE_DEPENDS testing/*.cpp)
add_executable(cairn_testing EXCLUDE_FROM_ALL ${testing_sources} "${root}/bench/workloads.cpp")
target_include_directories(cairn_testing PRIVATE "${root}/bench")
target_link_libraries(cairn_testing PRIVATE cairn_calls)
target_link_options(cairn_testing PRIVATE LINKER:--export-dynamic,--lto-O0,--strip-all)
cairn_strict(cairn_testing)
