// The energy that the springs of links and joints hold.
#pragma once

#include "cairn/world.hpp"

namespace cairn::inspect {

double energy_in_springs(const World& world);

}  // namespace cairn::inspect
