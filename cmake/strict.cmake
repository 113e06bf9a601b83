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
  if(CAIRN_WARNINGS_AS_ERRORS)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
  endif()
  set_property(GLOBAL APPEND PROPERTY CAIRN_TARGETS ${target})
endfunction()
