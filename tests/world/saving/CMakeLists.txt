# The seeded tests take CAIRN_SOAK=N from the environment, to go on N times as long.

add_library(saving_test_support STATIC
  body_fixture.cpp fixture.cpp forgery.cpp games.cpp joint_fixture.cpp player.cpp)
target_link_libraries(saving_test_support PUBLIC cairn_test_arguments cairn_test_support)
set_target_properties(saving_test_support PROPERTIES CAIRN_GROUP engine)
cairn_strict(saving_test_support)

cairn_add_test(saving_test UNITY
  SOURCES
    body_fixture_test.cpp cut_test.cpp file_test.cpp fixture_test.cpp forged_test.cpp
    joint_fixture_test.cpp snapshot_test.cpp
  LIBRARIES saving_test_support cairn_test_allocations)
target_compile_definitions(saving_test PRIVATE CAIRN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_executable(write_fixture write_fixture.cpp)
target_link_libraries(write_fixture PRIVATE saving_test_support)
cairn_strict(write_fixture)
