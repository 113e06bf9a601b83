# The golden hashes. This is also a project of its own, which embeds the engine as a game would, so
# that scripts/golden can build it for other processors.

cmake_minimum_required(VERSION 3.25)
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  project(cairn_golden LANGUAGES CXX)
  add_subdirectory(../.. cairn)
  add_subdirectory(../support support)
endif()

add_executable(cairn_golden main.cpp scenes.cpp)
set_target_properties(cairn_golden PROPERTIES OUTPUT_NAME cairn-golden)
target_link_libraries(cairn_golden PRIVATE cairn_test_support)
cairn_strict(cairn_golden)

if(TARGET threaded_tests)
  # Under the sanitizers one way of running is enough, and all would take minutes.
  add_test(NAME Golden.HashesAreThoseInTheList
    COMMAND cairn_golden ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt $<$<CONFIG:Debug>:--quick>
    COMMAND_EXPAND_LISTS)
  set_tests_properties(Golden.HashesAreThoseInTheList PROPERTIES LABELS threads COST 100)
  add_dependencies(threaded_tests cairn_golden)
endif()
