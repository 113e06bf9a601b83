# The WebAssembly modules. `scripts/web` configures this with the toolchain in cmake/wasm.cmake.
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
set(CMAKE_UNITY_BUILD ON)
add_subdirectory("${root}" engine EXCLUDE_FROM_ALL)
block()
  set(PROJECT_SOURCE_DIR "${root}")
  add_subdirectory("${root}/src/scene" scene EXCLUDE_FROM_ALL)
  add_subdirectory("${root}/games" catalogue EXCLUDE_FROM_ALL)
endblock()
set(CMAKE_UNITY_BUILD OFF)

# The step runs as quickly at -Os as at -O2. Only its vector code gets the latter. A source with
# options of its own is compiled apart from the rest of its target, so the stages make one source.
target_compile_options(cairn_broadphase PRIVATE -Os)
target_compile_options(cairn_solver PRIVATE -Os)
file(GLOB stages CONFIGURE_DEPENDS "${root}/src/world/stages/*.cpp")
list(FILTER stages EXCLUDE REGEX "/(feeler|passages|pinches|sensors|touches)[.]cpp$")
set_property(SOURCE ${stages} TARGET_DIRECTORY cairn PROPERTY HEADER_FILE_ONLY ON)
list(JOIN stages "\"\n#include \"" stages)
file(CONFIGURE OUTPUT stages.cpp CONTENT "#include \"${stages}\"\n")
target_sources(cairn_world PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stages.cpp")
set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/stages.cpp" "${root}/src/base/angles.cpp"
  TARGET_DIRECTORY cairn PROPERTY COMPILE_OPTIONS -Os)
set_property(SOURCE "${root}/src/broadphase/row_scan.cpp" "${root}/src/solver/kernels.cpp"
  TARGET_DIRECTORY cairn PROPERTY COMPILE_OPTIONS -O2)

# With a 32-bit size_t, these two fire wherever an index has a fixed width.
get_property(shared_targets GLOBAL PROPERTY CAIRN_TARGETS)
foreach(target IN LISTS shared_targets)
  target_compile_options(${target} PRIVATE -Wno-sign-conversion -Wno-shorten-64-to-32)
endforeach()

# cairn_add_calls(<target> <folder> <library>...)
function(cairn_add_calls target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${target} PUBLIC ${ARGN})
  cairn_strict(${target})
endfunction()

cairn_add_calls(cairn_bridge bridge cairn::cairn fmt::fmt)
target_include_directories(cairn_bridge PUBLIC bridge)
# With the stack below all else, running out of it traps and overwrites nothing. -O0 here only stops
# Clang from running wasm-opt with options of its own.
target_link_options(cairn_bridge PUBLIC -O0 LINKER:--stack-first,-z,stack-size=262144,--strip-debug)

cairn_add_calls(cairn_package_calls package cairn_bridge cairn_scene cairn_kit)
cairn_add_calls(cairn_game_calls games cairn_bridge cairn_games cairn_sandbox)

# The package's two modules.
add_executable(cairn_whole)
set_target_properties(cairn_whole PROPERTIES OUTPUT_NAME whole)
target_link_libraries(cairn_whole PRIVATE cairn_bridge cairn_package_calls)
add_custom_command(OUTPUT cairn.wasm scenes.wasm DEPENDS cairn_whole split.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/split.cmake")
add_custom_target(cairn_modules ALL DEPENDS cairn.wasm scenes.wasm)

# The games and the sandbox, for the site.
add_executable(cairn_arcade EXCLUDE_FROM_ALL)
set_target_properties(cairn_arcade PROPERTIES OUTPUT_NAME games)
target_link_libraries(cairn_arcade PRIVATE cairn_bridge cairn_game_calls)
target_link_options(cairn_arcade PRIVATE LINKER:--strip-all,--compress-relocations)

# All of those, with each call's signature and with calls that only the tests and the benchmark need.
file(GLOB testing_sources CONFIGURE_DEPENDS testing/*.cpp)
add_executable(cairn_testing EXCLUDE_FROM_ALL ${testing_sources} "${root}/bench/workloads.cpp")
target_include_directories(cairn_testing PRIVATE "${root}/bench")
target_link_libraries(cairn_testing PRIVATE cairn_bridge cairn_package_calls cairn_game_calls)
target_link_options(cairn_testing PRIVATE LINKER:--export-dynamic,--lto-O0,--strip-all)
cairn_strict(cairn_testing)
