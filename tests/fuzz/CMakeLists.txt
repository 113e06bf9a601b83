# The fuzzers. Any build can compile them, for the linter's sake, but only one with Clang's address
# sanitizer links them. There, ctest gives each a short run from a fixed seed; scripts/fuzz makes
# the long ones.

add_library(fuzz_support OBJECT EXCLUDE_FROM_ALL promises.cpp)
target_link_libraries(fuzz_support PUBLIC saving_test_support cairn_scene cairn_games)
cairn_strict(fuzz_support)

add_executable(fuzz_seeds EXCLUDE_FROM_ALL seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE saving_test_support cairn_scene cairn_games)
target_compile_definitions(fuzz_seeds PRIVATE CAIRN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
cairn_strict(fuzz_seeds)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_FLAGS MATCHES -fsanitize=address)
  add_custom_target(fuzzers ALL DEPENDS fuzz_seeds)
  add_test(NAME Fuzz.Seeds COMMAND fuzz_seeds seeds)
  set_tests_properties(Fuzz.Seeds PROPERTIES FIXTURES_SETUP seeds)
endif()

# cairn_add_fuzzer(<name> RUNS <count> DICTIONARY <file> [SOURCES <file>...])
function(cairn_add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "RUNS;DICTIONARY" "SOURCES")
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}_fuzzer.cpp ${arg_SOURCES})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  cairn_strict(fuzz_${name})
  if(NOT TARGET fuzzers)
    return()
  endif()

  # The asan preset has no coverage, and libFuzzer will not run with none at all.
  target_compile_options(fuzz_${name} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
  configure_file(${arg_DICTIONARY} ${name}.dict COPYONLY)
  # Comparisons see addresses, which differ from run to run, so they must not steer this one.
  add_test(NAME Fuzz.${name}
    COMMAND fuzz_${name} -runs=${arg_RUNS} -seed=1 -use_cmp=0 -reload=0 -dict=${name}.dict seeds/${name})
  set_tests_properties(Fuzz.${name} PROPERTIES FIXTURES_REQUIRED seeds)
endfunction()

cairn_add_fuzzer(calls RUNS 500 DICTIONARY binary.dict SOURCES choices.cpp)
cairn_add_fuzzer(replay RUNS 8000 DICTIONARY binary.dict)
cairn_add_fuzzer(scene RUNS 8000 DICTIONARY scene.dict)
cairn_add_fuzzer(snapshot RUNS 2000 DICTIONARY binary.dict)
