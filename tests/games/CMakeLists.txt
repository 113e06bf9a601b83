cairn_add_test(games_test UNITY
  SOURCES phone_test.cpp stored_replay_test.cpp
  LIBRARIES cairn_games cairn_sandbox)
target_compile_definitions(games_test PRIVATE CAIRN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
