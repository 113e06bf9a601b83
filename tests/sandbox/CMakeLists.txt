cairn_add_test(sandbox_test UNITY
  SOURCES bodies_test.cpp joints_test.cpp sandbox_test.cpp time_test.cpp y_down_test.cpp
  LIBRARIES cairn::inspect cairn_sandbox)
