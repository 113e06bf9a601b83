// The scripts of the golden scenes that have joints. Each is for a room 20 wide and 20 high.
#pragma once

#include "golden/scenes.hpp"

namespace cairn::test {

/// Every kind of joint, with motors that change, a loop, a grab and a weld that breaks.
Script workshop(World& world);

/// A bridge of hinged planks, which a weight on a chain swings over.
Script gorge(World& world);

}  // namespace cairn::test
