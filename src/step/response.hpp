// Changing the velocities of the bodies that meet at one moment, and reporting their impacts.
#pragma once

#include "moment.hpp"

namespace cairn {

/// Answers the moment's cluster of hits. One that is `trapped` does not bounce.
void respond(const Moment& moment, bool trapped);

}  // namespace cairn
