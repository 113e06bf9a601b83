find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)
find_path(CAIRN_CGIF_INCLUDE_DIR cgif.h REQUIRED DOC "The folder of cgif's header")
find_library(CAIRN_CGIF_LIBRARY cgif REQUIRED DOC "The GIF encoder")

add_executable(cairn_command
  arcade.cpp
  arguments.cpp
  chart.cpp
  event_lines.cpp
  files.cpp
  gif.cpp
  json.cpp
  losses.cpp
  main.cpp
  pictures.cpp
  play.cpp
  plot.cpp
  progress_bar.cpp
  replay.cpp
  report.cpp
  rest_report.cpp
  rest_watch.cpp
  run.cpp
  signals.cpp
  view.cpp
  wording.cpp)
set_target_properties(cairn_command PROPERTIES
  OUTPUT_NAME cairn
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(cairn_command SYSTEM PRIVATE ${CAIRN_CGIF_INCLUDE_DIR})
target_link_libraries(cairn_command PRIVATE
  cairn::desktop cairn::inspect cairn_games cairn_sandbox cairn_scene
  CLI11::CLI11 fmt::fmt ${CAIRN_CGIF_LIBRARY})
cairn_strict(cairn_command)
