find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)
find_package(GIF 5.1 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/rapidjson.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/systems.cmake)

cairn_glob_sources(sources)
add_executable(cairn_command ${sources})
target_include_directories(cairn_command PRIVATE .)
set_target_properties(cairn_command PROPERTIES
  OUTPUT_NAME cairn
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(cairn_command PRIVATE
  cairn::desktop cairn::inspect cairn_games cairn_sandbox cairn_scene_maps
  CLI11::CLI11 fmt::fmt RapidJSON::headers GIF::GIF)
cairn_strict(cairn_command)

if(WIN32)
  # Microsoft's linker takes a manifest as it is, and GNU's only as a resource.
  target_sources(cairn_command PRIVATE io/windows/cairn.$<IF:$<BOOL:${MINGW}>,rc,manifest>)
  # Windows looks for a program's libraries beside it. Copying the program too keeps the list from
  # being empty.
  add_custom_command(TARGET cairn_command POST_BUILD COMMAND_EXPAND_LISTS COMMAND
    ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:cairn_command>
    $<TARGET_RUNTIME_DLLS:cairn_command> $<TARGET_FILE_DIR:cairn_command>)
endif()

# CLI11 runs once, and optimising it would take as long as compiling all the rest of the command.
if(CAIRN_QUICK_BUILDS AND NOT MSVC)
  set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
endif()
