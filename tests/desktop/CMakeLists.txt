find_package(nlohmann_json 3.11 REQUIRED CONFIG)
find_package(SDL2 REQUIRED CONFIG)

set(sources ../apps/command.cpp commands_test.cpp painter_test.cpp shell_test.cpp)
# Under a sanitizer whole games take too long, and the system's graphics drivers leak.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  list(APPEND sources games_test.cpp screen.cpp view_test.cpp)
endif()

cairn_add_test(desktop_tests UNITY
  SOURCES ${sources}
  LIBRARIES cairn::desktop cairn_games nlohmann_json::nlohmann_json SDL2::SDL2)
add_dependencies(desktop_tests cairn_command)
target_include_directories(desktop_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(desktop_tests PRIVATE
  CAIRN_COMMAND="$<TARGET_FILE:cairn_command>"
  CAIRN_SCENES="${PROJECT_SOURCE_DIR}/scenes")
