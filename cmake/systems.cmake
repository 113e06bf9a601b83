# cairn_glob_sources(<variable>)
#
# Lists the sources in and below the current folder. Of each pair of folders posix/ and windows/, it
# takes the one for the system that is being built for.
function(cairn_glob_sources variable)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  set(for_windows "/windows/[^/]+$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]+$")
  else()
    list(FILTER sources EXCLUDE REGEX "${for_windows}")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)

  # The macros of <windows.h> must not reach other files.
  list(FILTER sources INCLUDE REGEX "${for_windows}")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
