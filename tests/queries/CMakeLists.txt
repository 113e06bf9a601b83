cairn_add_test(queries_test UNITY
  SOURCES
    aim_test.cpp
    brute_force.cpp
    cast_test.cpp
    find_test.cpp
    property_test.cpp
  LIBRARIES cairn_test_support rapidcheck)

cairn_add_test(mover_test
  SOURCES
    mover_air_test.cpp
    mover_ground_test.cpp
    mover_world_test.cpp
  LIBRARIES cairn_test_support)
