# Looking at what a world does. It uses only the public API and the kit.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cairn_inspect ${sources})
target_link_libraries(cairn_inspect PUBLIC cairn::kit)
cairn_strict(cairn_inspect)
add_library(cairn::inspect ALIAS cairn_inspect)

# A project that embeds Cairn builds this only if it links it.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(cairn_inspect PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
