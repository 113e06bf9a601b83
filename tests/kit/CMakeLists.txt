cairn_add_test(kit_test
  SOURCES cabinet_test.cpp draw_list_test.cpp files_test.cpp particles_test.cpp tools_test.cpp
  LIBRARIES cairn::kit)
set_property(SOURCE files_test.cpp
  PROPERTY COMPILE_DEFINITIONS CAIRN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
