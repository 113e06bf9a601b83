# The WebAssembly modules. `scripts/web` configures this with the toolchain in cmake/wasm.cmake.
cmake_minimum_required(VERSION 3.25)
project(cairn_web LANGUAGES C CXX)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
include("${root}/cmake/top_level.cmake")
include("${root}/cmake/wasm_dependencies.cmake")

set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG -flto")
set(CMAKE_C_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)

set(CAIRN_BUILD_APPS OFF)
set(CAIRN_BUILD_TILED ON)
set(CMAKE_UNITY_BUILD ON)
add_subdirectory("${root}" engine EXCLUDE_FROM_ALL)
block()
  set(PROJECT_SOURCE_DIR "${root}")
  add_subdirectory("${root}/src/scene" scene EXCLUDE_FROM_ALL)
  add_subdirectory("${root}/games" catalogue EXCLUDE_FROM_ALL)
endblock()
set(CMAKE_UNITY_BUILD OFF)

# The inner loops run as quickly at -Os as at -O2, and more slowly at -Oz, which is for all the rest.
# With `model` and `step` at -Os too, a step is about 15% quicker, and the gzipped module 32 KB larger.
foreach(layer IN ITEMS base geometry broadphase solver)
  target_compile_options(cairn_${layer} PRIVATE -Os)
endforeach()
# A step spends next to no time in these.
foreach(name IN ITEMS area clipping compound cutting offset outline strip_tree)
  set_source_files_properties("${root}/src/geometry/${name}.cpp"
    TARGET_DIRECTORY cairn_geometry PROPERTIES COMPILE_OPTIONS -Oz)
endforeach()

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

cairn_add_calls(cairn_bridge bridge cairn::cairn)
target_include_directories(cairn_bridge PUBLIC bridge "${root}/src")
# With the stack below all else, running out of it traps and overwrites nothing. -O0 here only stops
# Clang from running wasm-opt with options of its own.
target_link_options(cairn_bridge PUBLIC -O0
  LINKER:--stack-first,-z,stack-size=262144,--strip-all,--compress-relocations)

cairn_add_calls(cairn_package_calls package cairn_bridge cairn_scene cairn_kit)
cairn_add_calls(cairn_game_calls games cairn_bridge cairn_games cairn_sandbox)
cairn_add_calls(cairn_tiled_calls tiled cairn_bridge cairn::tiled)

# The package's module: the engine and the scene reader.
add_executable(cairn_package)
set_target_properties(cairn_package PROPERTIES OUTPUT_NAME cairn)
target_link_libraries(cairn_package PRIVATE cairn_bridge cairn_package_calls)

# The package's other module: the Tiled importer, which makes no world.
add_executable(cairn_importer)
set_target_properties(cairn_importer PROPERTIES OUTPUT_NAME tiled)
target_link_libraries(cairn_importer PRIVATE cairn_bridge cairn_tiled_calls)

# The games and the sandbox, for the site.
add_executable(cairn_arcade EXCLUDE_FROM_ALL)
set_target_properties(cairn_arcade PROPERTIES OUTPUT_NAME games)
target_link_libraries(cairn_arcade PRIVATE cairn_bridge cairn_game_calls)

# Inlining makes a module smaller, but its gzipped form larger.
find_program(WASM_OPT wasm-opt REQUIRED)
foreach(module IN ITEMS cairn_package cairn_importer cairn_arcade)
  add_custom_command(TARGET ${module} POST_BUILD VERBATIM
    COMMAND "${WASM_OPT}" $<TARGET_FILE:${module}> -o $<TARGET_FILE:${module}>
      -Oz --converge --low-memory-unused --one-caller-inline-max-function-size 0
      --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int)
endforeach()

# All of those, with each call's signature and with calls that only the tests and the benchmark need.
file(GLOB testing_sources CONFIGURE_DEPENDS testing/*.cpp)
add_executable(cairn_testing EXCLUDE_FROM_ALL ${testing_sources})
foreach(name IN ITEMS workloads body_workloads body_accuracy)
  target_sources(cairn_testing PRIVATE "${root}/bench/${name}.cpp")
endforeach()
target_include_directories(cairn_testing PRIVATE "${root}/bench")
target_link_libraries(cairn_testing PRIVATE
  cairn_bridge cairn_package_calls cairn_tiled_calls cairn_game_calls)
target_link_options(cairn_testing PRIVATE LINKER:--export-dynamic,--lto-O0)
cairn_strict(cairn_testing)
