cairn_add_test(inspect_test
  SOURCES diagnose_test.cpp world_test.cpp
  LIBRARIES cairn::inspect cairn_test_support)
