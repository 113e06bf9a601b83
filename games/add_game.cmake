include("${CMAKE_CURRENT_LIST_DIR}/../cmake/embed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/rapidjson.cmake")

# cairn_add_game(<name>)
#
# Makes the folder <name> into the library cairn_<name>. Any files in its levels/ are compiled in, in
# the order of their names, as cairn::games::<name>::embedded_files().
function(cairn_add_game name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  file(GLOB levels CONFIGURE_DEPENDS "${name}/levels/*")
  add_library(cairn_${name} STATIC ${sources})
  target_link_libraries(cairn_${name} PUBLIC cairn_games_common)
  if(levels)
    cairn_embed(cairn_${name} cairn::games::${name} FILES ${levels})
  endif()
  cairn_strict(cairn_${name})
endfunction()

# cairn_add_games(<name>...)
#
# Adds each game, and the library cairn_games, whose catalogue lists them for both shells.
function(cairn_add_games)
  file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
  add_library(cairn_games_common STATIC ${common_sources})
  target_include_directories(cairn_games_common PUBLIC .)
  target_link_libraries(cairn_games_common PUBLIC cairn::kit PRIVATE RapidJSON::headers)
  cairn_strict(cairn_games_common)

  add_library(cairn_games STATIC "${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp")
  target_link_libraries(cairn_games PUBLIC cairn_games_common)
  cairn_strict(cairn_games)

  foreach(name IN LISTS ARGV)
    cairn_add_game(${name})
    target_link_libraries(cairn_games PRIVATE cairn_${name})
    string(APPEND declarations "namespace ${name} { kit::GameInfo info(); }\n")
    string(APPEND entries "${name}::info(), ")
  endforeach()
  file(CONFIGURE OUTPUT catalogue.cpp @ONLY CONTENT [[
#include "catalogue.hpp"
namespace cairn::games {
@declarations@
std::vector<kit::GameInfo> catalogue() { return {@entries@}; }
}
]])
endfunction()
