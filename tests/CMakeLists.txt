find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED CONFIG)
include(GoogleTest)

# The tests labelled `threads`, which are all that the thread sanitizer needs built.
add_custom_target(threaded_tests)

# Under a sanitizer each case of a property test takes several times as long.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(property_cases 30)
else()
  set(property_cases 100)
endif()

# cairn_add_test(<name> [UNITY] SOURCES <file>... LIBRARIES <target>... [LABELS <label>...])
#
# Builds one GoogleTest executable and registers each of its tests with ctest. Property tests list
# `rapidcheck` among their libraries. ctest fixes their seed; run by hand, they take a new one.
# UNITY says that no two of the files use the same name, so a unity build may join them.
function(cairn_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "UNITY" "" "SOURCES;LIBRARIES;LABELS")

  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  set_target_properties(${name} PROPERTIES CAIRN_GROUP tests)
  if(NOT arg_UNITY)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  endif()
  cairn_strict(${name})
  # At -O1, GCC 12 sees a use of uninitialised memory in any copy of a variant that holds a vector.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  if("threads" IN_LIST arg_LABELS)
    add_dependencies(threaded_tests ${name})
  endif()

  gtest_discover_tests(${name}
    DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=${property_cases}" TIMEOUT 900)

  # gtest_discover_tests flattens lists, so its PROPERTIES could carry only one label.
  if(arg_LABELS)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${name}_labels.cmake)
    file(CONFIGURE OUTPUT ${script} @ONLY CONTENT [[
      foreach(test IN LISTS @name@_TESTS)
        set_tests_properties(${test} PROPERTIES LABELS "@arg_LABELS@")
      endforeach()
    ]])
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# The engine's inner layers, whose folders mirror those of src/.
cairn_add_test(layers_test UNITY
  SOURCES
    base/angles_test.cpp
    base/pool_test.cpp
    base/slots_test.cpp
    broadphase/radix_sort_test.cpp
    broadphase/row_grid_test.cpp
    broadphase/spatial_hash_test.cpp
    geometry/area_test.cpp
    geometry/contour_test.cpp
    geometry/packed_hull_test.cpp
    geometry/rounded_box_test.cpp
    geometry/sweep_test.cpp
    solver/colouring_test.cpp
    solver/pace_test.cpp
    solver/reflection_test.cpp
    solver/sparse_matrix_test.cpp
    step/budget_test.cpp
  LIBRARIES cairn_broadphase cairn_geometry cairn_solver cairn_step cairn_test_support rapidcheck)

cairn_add_test(workers_test SOURCES base/workers_test.cpp LIBRARIES cairn_base LABELS threads)
