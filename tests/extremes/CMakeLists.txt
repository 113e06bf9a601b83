cairn_add_test(extremes_test
  SOURCES extremes_test.cpp soak_test.cpp
  LIBRARIES cairn_test_support cairn_test_allocations)
