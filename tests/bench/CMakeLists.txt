cairn_add_test(accuracy_test SOURCES accuracy_test.cpp LIBRARIES cairn_test_support)

if(NOT TARGET cairn_bench)
  return()
endif()

# Runs the benchmark for a moment, and looks for a pattern in what it prints.
function(cairn_check_bench name pattern)
  add_test(NAME Bench.${name} COMMAND cairn_bench ${ARGN} --rounds 1 --steps 3)
  set_tests_properties(Bench.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

cairn_check_bench(RacesTheScenesThatAreNamed "jar .*Cairn.*mixer .*Cairn" race --only jar,mixer)
cairn_check_bench(ProfilesEveryStage "search .*all stages.*substeps" profile --only jar)
cairn_check_bench(MeasuresAStudyInChildProcesses "km away +. +[0-9]" studies --only stray)
cairn_check_bench(SetsSavingAgainstAStep "save and restore it +. +[0-9]" studies --only snapshots)
cairn_check_bench(SurroundsAJarWithObstacles "all around it +. +[0-9]" studies --only obstacles)
cairn_check_bench(ListsTheScenesWhenOneIsMisspelt "no \"jam\".* pile, gas" race --only jam)
cairn_check_bench(RacesByDefaultAndMayLeaveOutThePeers "jar .*Cairn[^B]*$" --only jar --peers none)
cairn_check_bench(RefusesACountOutOfRange "--threads: .*not in range" race --threads 0)
cairn_check_bench(RefusesAnotherCommandsOption "--peers is only for the race" profile --peers none)
string(ASCII 27 escape)
cairn_check_bench(PrintsNoControlCharacter "no \"j[?]m\"[^${escape}]*$" race --only j${escape}m)
cairn_check_bench(ListsItsOptionsAfterAnyCommand "--rounds.*studies" profile --help)
