// Drawing joints.
#pragma once

#include "cairn/world.hpp"
#include "pen.hpp"

namespace cairn::inspect {

/// What goes under the bodies: an arm from each centre to the joint, which shows where they are
/// apart.
void draw_arms(const Pen& pen, const World& world, const Joint& joint);

/// What goes over them.
void draw_joint(const Pen& pen, const World& world, const Joint& joint);

}  // namespace cairn::inspect
