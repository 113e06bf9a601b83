# The games. Each is a folder whose code defines `kit::GameInfo cairn::games::NAME::info()`.

include(add_game.cmake)

set(games
  tiers
  breakout
  platformer
)

cairn_add_games(${games})
