# The engine, through its public API.

cairn_add_test(calls_test UNITY
  SOURCES
    calls/control_test.cpp
    calls/editing_test.cpp
    calls/errors_test.cpp
    calls/filters_test.cpp
    calls/reading_test.cpp
    property_test.cpp
  LIBRARIES cairn_test_support rapidcheck)

cairn_add_test(stages_test UNITY
  SOURCES
    stages/bounce_test.cpp
    stages/contacts_test.cpp
    stages/crushing_test.cpp
    stages/events_test.cpp
    stages/links_test.cpp
    stages/loads_test.cpp
    stages/locality_test.cpp
    stages/motion_test.cpp
    stages/move_to_test.cpp
    stages/obstacles_test.cpp
    stages/one_way_floors_test.cpp
    stages/one_way_test.cpp
    stages/pair_rule_test.cpp
    stages/piles_test.cpp
    stages/pinches_test.cpp
    stages/random_games_test.cpp
    stages/runaways_test.cpp
    stages/seams_test.cpp
    stages/sensors_test.cpp
    stages/simultaneous_test.cpp
    stages/sleep_test.cpp
    stages/terrain_test.cpp
    stages/touches_test.cpp
    stages/tunnelling_test.cpp
    stages/waking_test.cpp
    stages/walls_test.cpp
  LIBRARIES cairn_test_support)

cairn_add_test(levels_test UNITY
  SOURCES levels/change_test.cpp levels/fields_test.cpp levels/surfaces_test.cpp
  LIBRARIES cairn_test_support)

cairn_add_test(bodies_test UNITY
  SOURCES
    bodies/arcs_test.cpp
    bodies/calls_test.cpp
    bodies/freeing_test.cpp
    bodies/impacts_test.cpp
    bodies/resting_test.cpp
    bodies/scenery_test.cpp
    bodies/shapes_test.cpp
    bodies/yard.cpp
  LIBRARIES cairn_test_support)

cairn_add_test(joints_test UNITY
  SOURCES
    bodies/yard.cpp
    joints/breaking_test.cpp
    joints/calls_test.cpp
    joints/chains_test.cpp
    joints/controls_test.cpp
    joints/grab_test.cpp
    joints/hits_test.cpp
    joints/holding_test.cpp
    joints/sameness_test.cpp
    joints/straddling_test.cpp
    joints/structures_test.cpp
    joints/unloading_test.cpp
    joints/workshop.cpp
  LIBRARIES cairn_test_support)

cairn_add_test(queries_test UNITY
  SOURCES
    queries/brute_force.cpp
    queries/cast_test.cpp
    queries/find_test.cpp
    queries/property_test.cpp
  LIBRARIES cairn_test_support rapidcheck)

cairn_add_test(helpers_test UNITY
  SOURCES
    helpers/aim_test.cpp
    helpers/mover_air_test.cpp
    helpers/mover_ground_test.cpp
    helpers/mover_riding_test.cpp
    helpers/mover_rough_test.cpp
    helpers/mover_shapes_test.cpp
    helpers/mover_world_test.cpp
    helpers/rough.cpp
    helpers/tiers_test.cpp
  LIBRARIES cairn_test_support)

add_subdirectory(saving)

cairn_add_test(determinism_test
  SOURCES determinism_test.cpp
  LIBRARIES cairn_test_support
  LABELS threads)

cairn_add_test(extremes_test SOURCES extremes_test.cpp LIBRARIES cairn_test_support)

cairn_add_test(memory_test UNITY
  SOURCES allocation_test.cpp soak_test.cpp
  LIBRARIES cairn_test_support cairn_test_allocations)
