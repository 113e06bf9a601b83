add_library(cairn_test_support STATIC
  digest.cpp
  junk.cpp
  measures.cpp
  worlds.cpp
  ../../bench/accuracy.cpp
  ../../bench/body_accuracy.cpp
  ../../bench/body_workloads.cpp
  ../../bench/workloads.cpp)
target_include_directories(cairn_test_support PUBLIC .. ../../bench)
target_link_libraries(cairn_test_support PUBLIC cairn::cairn)
set_target_properties(cairn_test_support PROPERTIES CAIRN_GROUP engine)
cairn_strict(cairn_test_support)

add_library(cairn_test_allocations OBJECT EXCLUDE_FROM_ALL allocations.cpp)
target_include_directories(cairn_test_allocations PUBLIC ..)
cairn_strict(cairn_test_allocations)

add_library(cairn_test_arguments STATIC EXCLUDE_FROM_ALL arguments.cpp)
target_include_directories(cairn_test_arguments PUBLIC ..)
target_link_libraries(cairn_test_arguments PUBLIC cairn::cairn)
cairn_strict(cairn_test_arguments)
