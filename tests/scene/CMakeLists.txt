cairn_add_test(scene_test UNITY
  SOURCES
    actions_test.cpp
    bad_files_test.cpp
    bodies_test.cpp
    change_test.cpp
    format_test.cpp
    joints_test.cpp
    levels_test.cpp
    playback_test.cpp
    resume_test.cpp
    untidy_files_test.cpp
  LIBRARIES cairn_scene)
target_compile_definitions(scene_test PRIVATE CAIRN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
