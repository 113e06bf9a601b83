add_library(cairn_test_support STATIC
  measures.cpp
  worlds.cpp
  ${PROJECT_SOURCE_DIR}/bench/accuracy.cpp
  ${PROJECT_SOURCE_DIR}/bench/workloads.cpp)
target_include_directories(cairn_test_support PUBLIC .. ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(cairn_test_support PUBLIC cairn::cairn)
set_target_properties(cairn_test_support PROPERTIES CAIRN_GROUP engine)
cairn_strict(cairn_test_support)
