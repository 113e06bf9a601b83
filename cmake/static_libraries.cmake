# Cairn promises no binary interface, so its libraries are static whatever BUILD_SHARED_LIBS says.
# These settings end with Cairn's own folders, and do not reach a project that embeds it.

set(BUILD_SHARED_LIBS OFF)

# They can go into a shared object, such as a plugin or a module for another language.
get_property(has_shared_objects GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_objects AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
# GCC would otherwise inline no function that a shared object might export.
if(CMAKE_POSITION_INDEPENDENT_CODE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-fno-semantic-interposition)
endif()
