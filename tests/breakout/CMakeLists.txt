cairn_add_test(breakout_test
  SOURCES games_test.cpp level_test.cpp rules_test.cpp
  LIBRARIES cairn_breakout)
