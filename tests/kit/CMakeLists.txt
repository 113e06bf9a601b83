cairn_add_test(kit_test UNITY
  SOURCES
    cabinet_test.cpp
    clock_test.cpp
    digest_test.cpp
    draw_list_test.cpp
    files_test.cpp
    input_test.cpp
    particles_test.cpp
    random_test.cpp
    sound_test.cpp
    stray_press_test.cpp
    timers_test.cpp
  LIBRARIES cairn::kit)
target_compile_definitions(kit_test PRIVATE CAIRN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
