cairn_add_test(platformer_test UNITY
  SOURCES
    boulder_test.cpp
    game_test.cpp
    level_test.cpp
    rules_test.cpp
  LIBRARIES cairn_platformer)
