cairn_add_test(tiled_test UNITY
  SOURCES
    ../apps/command.cpp
    command_test.cpp
    errors_test.cpp
    formats_test.cpp
    objects_test.cpp
    play_test.cpp
    properties_test.cpp
    tiles_test.cpp
  LIBRARIES cairn_scene_maps)
add_dependencies(tiled_test cairn_command)
target_compile_definitions(tiled_test PRIVATE
  CAIRN_COMMAND="$<TARGET_FILE:cairn_command>"
  CAIRN_SCENES="${PROJECT_SOURCE_DIR}/scenes"
  CAIRN_MAPS="${PROJECT_SOURCE_DIR}/docs/maps"
  CAIRN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# For the examples of docs/tiled.md.
target_link_libraries(docs_test PRIVATE cairn::tiled)
