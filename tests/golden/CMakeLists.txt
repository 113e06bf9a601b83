# The golden hashes. They need only the engine, so they can be built for any platform.

add_executable(cairn_golden machines.cpp main.cpp scenes.cpp)
set_target_properties(cairn_golden PROPERTIES OUTPUT_NAME cairn-golden)
target_link_libraries(cairn_golden PRIVATE cairn_test_support)
cairn_strict(cairn_golden)

if(TARGET threaded_tests)
  # Under the sanitizers one way of running is enough, and all would take minutes.
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    set(way --threads)
  elseif(CMAKE_BUILD_TYPE STREQUAL Debug)
    set(way --quick)
  endif()
  add_test(NAME Golden.HashesAreThoseInTheList
    COMMAND cairn_golden ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt ${way})
  set_tests_properties(Golden.HashesAreThoseInTheList PROPERTIES LABELS threads COST 100)
  add_dependencies(threaded_tests cairn_golden)
endif()
