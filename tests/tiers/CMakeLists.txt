cairn_add_test(tiers_test UNITY
  SOURCES game_test.cpp rules_test.cpp
  LIBRARIES cairn_tiers cairn_test_support)
