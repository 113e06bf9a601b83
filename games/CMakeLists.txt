# The games. Each is a folder whose code defines `kit::GameInfo cairn::games::NAME::info()`.

include(add_game.cmake)

set(games
  catapult
  tiers
  breakout
  platformer
)

cairn_add_games(${games})
target_link_libraries(cairn_catapult PUBLIC cairn::tiled)

# The sandbox is made from a scene, and so is not in the catalogue.
find_package(fmt 9 REQUIRED CONFIG)
cairn_add_game(sandbox)
target_link_libraries(cairn_sandbox PUBLIC cairn_scene PRIVATE cairn::inspect fmt::fmt)
