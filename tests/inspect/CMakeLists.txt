cairn_add_test(inspect_test UNITY
  SOURCES bodies_test.cpp cost_test.cpp diagnose_test.cpp draw_test.cpp joints_test.cpp
    leaks_test.cpp measure_test.cpp recorder_test.cpp
  LIBRARIES cairn::inspect cairn_test_allocations cairn_test_support)
