// Catapult. Its rules are in campaign, siege and sling; catapult.cpp joins them to the kit.
#pragma once

#include <span>

#include "cairn/kit/game.hpp"
#include "catapult/level.hpp"

namespace cairn::games::catapult {

class Campaign;

kit::GameInfo info();

/// The game on other levels, which must outlive it. It has a name and a best score of its own.
kit::GameInfo info(std::span<const Level> levels);

/// What a player from outside may look at. `info` must have started the game.
const Campaign& campaign_of(const kit::Game& game);

}  // namespace cairn::games::catapult
