find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)
include(${PROJECT_SOURCE_DIR}/cmake/rapidjson.cmake)
find_path(CAIRN_CGIF_INCLUDE_DIR cgif.h REQUIRED DOC "The folder of cgif's header")
find_library(CAIRN_CGIF_LIBRARY cgif REQUIRED DOC "The GIF encoder")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(cairn_command ${sources})
target_include_directories(cairn_command PRIVATE .)
set_target_properties(cairn_command PROPERTIES
  OUTPUT_NAME cairn
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(cairn_command SYSTEM PRIVATE ${CAIRN_CGIF_INCLUDE_DIR})
target_link_libraries(cairn_command PRIVATE
  cairn::desktop cairn::inspect cairn_games cairn_sandbox cairn_scene
  CLI11::CLI11 fmt::fmt RapidJSON::headers ${CAIRN_CGIF_LIBRARY})
cairn_strict(cairn_command)

# CLI11 runs once, and optimising it would take as long as compiling all the rest of the command.
if(CAIRN_QUICK_BUILDS AND NOT MSVC)
  set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
endif()
