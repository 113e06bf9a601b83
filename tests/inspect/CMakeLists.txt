cairn_add_test(inspect_test UNITY
  SOURCES diagnose_test.cpp draw_test.cpp measure_test.cpp recorder_test.cpp
  LIBRARIES cairn::inspect cairn_test_support)
