find_package(fmt 9 REQUIRED CONFIG)
include(${PROJECT_SOURCE_DIR}/cmake/rapidjson.cmake)

add_library(cairn_scene STATIC
  action_reader.cpp
  document.cpp
  edit.cpp
  edit_reader.cpp
  encoding.cpp
  fields.cpp
  joint_reader.cpp
  json.cpp
  likeness.cpp
  names.cpp
  playback.cpp
  problem.cpp
  scene.cpp
  spelling.cpp
  stage.cpp
  syntax_error.cpp
  tags.cpp
  thing_readers.cpp)
target_include_directories(cairn_scene PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cairn_scene PUBLIC cairn::cairn PRIVATE fmt::fmt RapidJSON::headers)
cairn_strict(cairn_scene)

add_library(cairn_scene_maps STATIC maps.cpp)
target_link_libraries(cairn_scene_maps PUBLIC cairn_scene cairn::tiled PRIVATE fmt::fmt)
cairn_strict(cairn_scene_maps)
