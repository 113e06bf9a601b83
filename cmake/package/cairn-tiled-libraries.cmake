# Makes the target cairn::tiled_libraries, if the system has all four. libb64 has no CMake package,
# and Debian's libdeflate has none either.

function(_cairn_find_tiled_libraries)
  set(names pugixml b64 deflate zstd)
  set(headers pugixml.hpp b64/cdecode.h libdeflate.h zstd.h)
  set(libraries "")
  set(folders "")
  foreach(name header IN ZIP_LISTS names headers)
    string(TOUPPER CAIRN_${name} prefix)
    find_library(${prefix}_LIBRARY ${name})
    find_path(${prefix}_INCLUDE_DIR ${header})
    list(APPEND libraries "${${prefix}_LIBRARY}")
    list(APPEND folders "${${prefix}_INCLUDE_DIR}")
  endforeach()

  if(NOT TARGET cairn::tiled_libraries AND NOT "${libraries};${folders}" MATCHES "-NOTFOUND")
    add_library(cairn::tiled_libraries INTERFACE IMPORTED GLOBAL)
    target_link_libraries(cairn::tiled_libraries INTERFACE ${libraries})
    target_include_directories(cairn::tiled_libraries INTERFACE ${folders})
  endif()
endfunction()

_cairn_find_tiled_libraries()
