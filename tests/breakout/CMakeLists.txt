cairn_add_test(breakout_test UNITY
  SOURCES game_test.cpp level_test.cpp rules_test.cpp
  LIBRARIES cairn_breakout)
