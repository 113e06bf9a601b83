find_package(GIF 5.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED CONFIG)

cairn_add_test(command_tests UNITY
  SOURCES animation.cpp command.cpp events_test.cpp failures_test.cpp inspect_test.cpp joints_test.cpp
    run_test.cpp snapshot_test.cpp stored_snapshot_test.cpp streams_test.cpp text_test.cpp
  LIBRARIES cairn::desktop cairn::inspect cairn_scene GIF::GIF nlohmann_json::nlohmann_json
  LABELS threads)
add_dependencies(command_tests cairn_command)
target_compile_definitions(command_tests PRIVATE
  CAIRN_COMMAND="$<TARGET_FILE:cairn_command>"
  CAIRN_SCENES="${PROJECT_SOURCE_DIR}/scenes"
  CAIRN_STORED="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
