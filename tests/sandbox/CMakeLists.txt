cairn_add_test(sandbox_test SOURCES sandbox_test.cpp time_test.cpp LIBRARIES cairn_sandbox)
