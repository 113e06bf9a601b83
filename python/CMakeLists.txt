# The module cairn2d._native. pyproject.toml builds it into a wheel.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
Python_add_library(cairn_python MODULE WITH_SOABI ${sources})
target_link_libraries(cairn_python PRIVATE
  pybind11::headers cairn::desktop cairn::inspect cairn_scene_maps cairn_catapult cairn_tiers)
set_target_properties(cairn_python PROPERTIES
  OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/cairn2d
  CXX_VISIBILITY_PRESET hidden)
# The engine's functions then call each other directly.
target_link_options(cairn_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
cairn_strict(cairn_python)

if(SKBUILD)
  install(TARGETS cairn_python LIBRARY DESTINATION cairn2d)
  return()
endif()

# With these links, this folder of the build is a place to import the package from.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cairn2d/*.py)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/cairn2d)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${CMAKE_CURRENT_BINARY_DIR}/${module} SYMBOLIC)
endforeach()
