cairn_add_test(catapult_test UNITY
  SOURCES game_test.cpp level_test.cpp rules_test.cpp
  LIBRARIES cairn_catapult)
