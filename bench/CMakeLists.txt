find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)

add_executable(cairn_bench
  accuracy.cpp
  arguments.cpp
  body_accuracy.cpp
  body_workloads.cpp
  engine.cpp
  lookahead.cpp
  main.cpp
  peers/scenery.cpp
  profile.cpp
  race.cpp
  report.cpp
  studies.cpp
  trial.cpp
  workloads.cpp)
set_target_properties(cairn_bench PROPERTIES
  OUTPUT_NAME cairn-bench
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(cairn_bench PRIVATE .)
target_link_libraries(cairn_bench PRIVATE cairn::cairn CLI11::CLI11 fmt::fmt)
cairn_strict(cairn_bench)

# cairn_add_box2d(<peer> <least version>)
#
# Compiles <peer>.cpp, against Box2D if that major version is installed. Both versions call their
# package box2d and their target box2d::box2d, so each is sought under its own name and imported in
# its own folder. They link side by side because only version 2's symbols are mangled.
function(cairn_add_box2d peer version)
  add_library(cairn_${peer} OBJECT ${peer}.cpp)
  target_include_directories(cairn_${peer} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  target_link_libraries(cairn_${peer} PRIVATE cairn::cairn)
  target_link_libraries(cairn_bench PRIVATE cairn_${peer})
  cairn_strict(cairn_${peer})

  find_package(${peer} ${version} QUIET CONFIG NAMES box2d)
  if(${peer}_FOUND)
    target_link_libraries(cairn_${peer} PRIVATE box2d::box2d)
    target_compile_definitions(cairn_${peer} PRIVATE CAIRN_PEER_VERSION="${${peer}_VERSION}")
  endif()
endfunction()

add_subdirectory(peers/box2d_3)
add_subdirectory(peers/box2d_2)
