# A unity build, which the presets ask for, parses a target's headers once. That makes it about three
# times as quick to compile, but no two of its files may give one name to different things.
function(cairn_make_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  # One file's names would seem to shadow another's.
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-shadow>)
  # Inlining across files makes GCC 12 imagine these in std::string and std::optional.
  foreach(warning IN ITEMS
          array-bounds maybe-uninitialized restrict stringop-overflow stringop-overread)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-error=${warning}>)
  endforeach()
  # Unoptimised, the engine has more sections than a plain Windows object file can number.
  if(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  elseif(MSVC)
    target_compile_options(${target} PRIVATE /bigobj)
  endif()
endfunction()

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
  get_target_property(unity ${target} UNITY_BUILD)
  if(unity)
    cairn_make_one_unit(${target})
  endif()
  if(CAIRN_WARNINGS_AS_ERRORS)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
  endif()
  set_property(GLOBAL APPEND PROPERTY CAIRN_TARGETS ${target})
endfunction()
