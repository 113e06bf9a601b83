# The engine. Each folder is a target that sees only the headers of those that it links.

if(CMAKE_SYSTEM_NAME STREQUAL "Darwin" AND CMAKE_OSX_DEPLOYMENT_TARGET VERSION_GREATER 0
   AND CMAKE_OSX_DEPLOYMENT_TARGET VERSION_LESS 13.3)
  message(FATAL_ERROR "Cairn needs macOS 13.3, the first whose std::to_chars takes a float, and "
    "CMAKE_OSX_DEPLOYMENT_TARGET is ${CMAKE_OSX_DEPLOYMENT_TARGET}.")
endif()

if(NOT TARGET hwy::hwy)
  find_package(hwy 1.0.3 CONFIG REQUIRED)
endif()
find_package(Threads REQUIRED)

add_library(cairn_api INTERFACE)
target_include_directories(cairn_api INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_features(cairn_api INTERFACE cxx_std_20)
# A fused multiply-add rounds once where others round twice. The public headers have inline
# arithmetic, so this reaches the engine's users too.
if(MSVC)
  # Microsoft's compiler fuses only when asked to. clang-cl ignores the flag without its prefix.
  target_compile_options(cairn_api INTERFACE
    $<$<COMPILE_LANG_AND_ID:CXX,Clang>:/clang:-ffp-contract=off>)
else()
  target_compile_options(cairn_api INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
endif()

function(cairn_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(cairn_${name} OBJECT ${sources})
  target_include_directories(cairn_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  target_link_libraries(cairn_${name} PUBLIC ${layer_USES})
  # Without errno, a square root is one instruction.
  target_compile_options(cairn_${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno>)
  # When it vectorises by itself, GCC 12 can drop the rounding of a double to a float and back.
  target_compile_options(cairn_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
  cairn_strict(cairn_${name})
endfunction()

cairn_layer(base USES cairn_api hwy::hwy Threads::Threads)
# The kernels need vectors of a size known at compile time, and gain nothing from SSSE3 or from what
# came after the first AVX-512 and NEON. Highway keeps adding those, always at lower bits.
set(after_avx512 "(HWY_AVX3-1)")
set(after_neon "(HWY_NEON-(2LL<<HWY_HIGHEST_TARGET_BIT_X86))")
target_compile_definitions(cairn_base PUBLIC
  "HWY_DISABLED_TARGETS=(${after_avx512}|${after_neon}|HWY_SSSE3|HWY_RVV)")
# Without vector instructions, Highway is to emulate four lanes and not fall back to one. It avoids
# that under GCC 12.2 for a fault in integer multiplication, which the kernels do not use.
target_compile_definitions(cairn_base PUBLIC HWY_BROKEN_EMU128=0)

# On Windows, GCC does not align the stack for AVX, and may still move vectors as though it had.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(cairn_base PUBLIC -Wa,-muse-unaligned-vector-move)
endif()

# Highway includes these once for each instruction set.
set_source_files_properties(broadphase/row_scan.cpp solver/kernels.cpp step/convex_pairs.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# On x86, GCC orders instructions only after it has given out the registers, when the kernels' long
# chains can no longer be interleaved.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(solver/kernels.cpp
    PROPERTIES COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure")
endif()

cairn_layer(geometry USES cairn_base)
cairn_layer(broadphase USES cairn_geometry)
cairn_layer(solver USES cairn_base)
cairn_layer(model USES cairn_broadphase cairn_solver)
cairn_layer(queries USES cairn_model)
cairn_layer(step USES cairn_queries)
cairn_layer(saving USES cairn_step)
cairn_layer(world USES cairn_saving)
target_compile_definitions(cairn_world PRIVATE CAIRN_VERSION="${PROJECT_VERSION}")

add_library(cairn)
foreach(layer IN ITEMS base geometry broadphase solver model queries step saving world)
  target_sources(cairn PRIVATE $<TARGET_OBJECTS:cairn_${layer}>)
endforeach()
target_link_libraries(cairn PUBLIC $<BUILD_INTERFACE:cairn_api> PRIVATE hwy::hwy Threads::Threads)
add_library(cairn::cairn ALIAS cairn)
