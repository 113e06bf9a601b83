// One step's way along the ground: up slopes and stairs, as far as a wall, and into a body.
#pragma once

#include <optional>

#include "helpers/scout.hpp"

namespace cairn {

/// Speeds are to the right, along the ground and relative to it.
struct Gait {
  float speed = 0;         ///< That the character has.
  float next_speed = 0;    ///< That steering gives it in this step, if nothing resists.
  float wanted_speed = 0;  ///< That steering would give it in the end.
  float thrust = 0;        ///< The most force with which it pushes a body, over its own mass.
};

/// Places are offsets from the character's centre, as if the ground stood still.
struct Stride {
  Vec2 start;          ///< On the ground, or if it climbs, above that and level with the stair.
  Vec2 end;            ///< On the line of the ground, which may have fallen away from it.
  float distance = 0;  ///< To the right, along the ground.
  float speed = 0;     ///< Its own, of which a wall leaves only what there was room for.
  Vec2 push{};         ///< The acceleration with which it leans on a body.
  bool climbs = false;
  Among ground = Among::scenery;  ///< Everything, if it has climbed onto a body.
};

/// `belt` is the speed with which the ground's surface runs along the ground.
Stride stride(const Scout& scout, const Footing& footing, const Gait& gait, float belt);

}  // namespace cairn
