cairn_add_test(senses_test UNITY
  SOURCES contacts_test.cpp restoring_test.cpp sensors_test.cpp touches_test.cpp
  LIBRARIES cairn_base cairn_test_support)
