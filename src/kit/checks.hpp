// What the kit asks of the games and replays that it is given.
#pragma once

#include "cairn/kit/game.hpp"
#include "cairn/kit/replay.hpp"
#include "cairn/result.hpp"

namespace cairn::kit {

/// Refuses a game that could not be run or recorded.
Status check_game(const GameInfo& game);

/// Refuses a replay that no game could have left.
Status check_replay(const Replay& replay);

}  // namespace cairn::kit
