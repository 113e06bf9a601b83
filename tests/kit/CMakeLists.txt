cairn_add_test(kit_test SOURCES draw_list_test.cpp particles_test.cpp LIBRARIES cairn::kit)
