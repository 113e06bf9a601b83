cairn_add_test(rules_test UNITY
  SOURCES examples_test.cpp property_test.cpp stack_test.cpp
  LIBRARIES cairn::cairn rapidcheck)
