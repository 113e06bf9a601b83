# cairn_strict(<target>)
#
# Turns on the project's warnings for one target, without passing them on to its users, and
# lists it as one of Cairn's own.
function(cairn_strict target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  endif()
  # A unity build parses a target's headers once, which makes the engine about three times as quick
  # to compile. One file's names would then seem to shadow another's.
  get_target_property(unity ${target} UNITY_BUILD)
  if(unity)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-shadow>)
  endif()
  if(CAIRN_WARNINGS_AS_ERRORS)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
  endif()
  set_property(GLOBAL APPEND PROPERTY CAIRN_TARGETS ${target})
endfunction()
