# What `cpack` makes of the installed files: a tarball, and a .deb where dpkg's tools are at hand.

set(CPACK_GENERATOR TGZ)
find_program(CAIRN_DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(CAIRN_FILE file)
if(CAIRN_DPKG_SHLIBDEPS AND CAIRN_FILE AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
string(TOLOWER cairn-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DESCRIPTION
  "The cairn command, which plays the games and runs and draws scene files, with\nthe headers and static libraries for C++20, a CMake package and the manual.")
set(CPACK_PACKAGE_CONTACT "The Cairn authors")
set(CPACK_PACKAGE_VENDOR "The Cairn authors")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "/build/" "/node_modules/" "/web/dist/" "[.]wasm$")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# What the command loads is read from the command itself. The rest is for linking the libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libhwy-dev (>= 1.0.3)")
if(TARGET cairn_desktop)
  list(APPEND recommended "libsdl2-dev (>= 2.24)" "libsdl2-ttf-dev (>= 2.20)")
endif()
if(TARGET cairn_tiled)
  list(APPEND recommended libpugixml-dev libb64-dev libdeflate-dev libzstd-dev)
endif()
list(JOIN recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

include(CPack)
