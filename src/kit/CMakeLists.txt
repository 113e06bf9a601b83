# What games need beyond physics. It uses only the public API.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cairn_kit ${sources})
target_link_libraries(cairn_kit PUBLIC cairn::cairn)
cairn_strict(cairn_kit)
add_library(cairn::kit ALIAS cairn_kit)

# A project that embeds Cairn builds the kit only if it links it.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(cairn_kit PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
