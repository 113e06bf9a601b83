find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)

add_executable(cairn_command
  arcade.cpp
  arguments.cpp
  event_lines.cpp
  files.cpp
  json.cpp
  main.cpp
  play.cpp
  progress_bar.cpp
  replay.cpp
  report.cpp
  run.cpp
  signals.cpp
  view.cpp)
set_target_properties(cairn_command PROPERTIES
  OUTPUT_NAME cairn
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(cairn_command PRIVATE cairn::desktop cairn_games cairn_sandbox cairn_scene CLI11::CLI11 fmt::fmt)
cairn_strict(cairn_command)
