// Choosing the part of a world to show.
#pragma once

#include "territory.hpp"

namespace cairn::inspect {

/// A view of a world's territory, and of the circles and bodies that it has not lost.
Bounds framing_of(const Territory& territory, const World& world);

}  // namespace cairn::inspect
