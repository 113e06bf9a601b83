# A project that finds an installed Cairn, and puts all of it in a shared object.
cmake_minimum_required(VERSION 3.25)
project(installed LANGUAGES CXX)

function(expect_refusal reason)
  find_package(cairn ${ARGN} QUIET)
  if(cairn_FOUND OR NOT cairn_NOT_FOUND_MESSAGE MATCHES "${reason}")
    message(FATAL_ERROR "find_package(cairn ${ARGN}) should fail and say \"${reason}\"")
  endif()
endfunction()

expect_refusal(".*" 1)
expect_refusal("sound is none of" COMPONENTS sound)
block()
  set(CMAKE_DISABLE_FIND_PACKAGE_SDL2 ON)
  expect_refusal("desktop needs .* SDL2" COMPONENTS desktop)
  find_package(cairn REQUIRED COMPONENTS engine kit inspect OPTIONAL_COMPONENTS desktop)
endblock()
find_package(cairn REQUIRED COMPONENTS desktop)

# One source that includes every installed header.
get_target_property(include_folder cairn::cairn INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE "${include_folder}" "${include_folder}/cairn/*.hpp")
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
file(WRITE "${PROJECT_BINARY_DIR}/headers.cpp" ${headers})

add_library(plugin SHARED ../plugin.cpp headers.cpp)
target_link_libraries(plugin PRIVATE cairn::desktop cairn::inspect)
# Every object file must be fit for a shared object, and need nothing that the package leaves out.
foreach(library IN ITEMS cairn kit inspect desktop)
  set_target_properties(plugin PROPERTIES LINK_LIBRARY_OVERRIDE_cairn::${library} WHOLE_ARCHIVE)
endforeach()
target_link_options(plugin PRIVATE LINKER:--no-undefined)

add_executable(host ../host.cpp)
target_link_libraries(host PRIVATE plugin)
