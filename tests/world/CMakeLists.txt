cairn_add_test(world_test UNITY
  SOURCES
    awkward_test.cpp
    bounce_test.cpp
    control_test.cpp
    editing_test.cpp
    errors_test.cpp
    events_test.cpp
    filters_test.cpp
    links_test.cpp
    loads_test.cpp
    merge_test.cpp
    motion_test.cpp
    move_to_test.cpp
    obstacles_test.cpp
    one_way_test.cpp
    pair_rule_test.cpp
    piles_test.cpp
    property_test.cpp
    sleep_test.cpp
    terrain_test.cpp
    walls_test.cpp
  LIBRARIES cairn_test_support rapidcheck)

cairn_add_test(determinism_test
  SOURCES determinism_test.cpp
  LIBRARIES cairn_test_support
  LABELS threads)

cairn_add_test(allocation_test
  SOURCES allocation_test.cpp
  LIBRARIES cairn_test_support cairn_test_allocations)
