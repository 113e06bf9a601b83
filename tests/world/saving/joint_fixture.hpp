// The world in fixtures/version_2_joints.cairn. Neither the file nor these calls may change.
#pragma once

#include "cairn/cairn.hpp"

namespace cairn::test {

/// The joints that the file's world had when it took its steps.
struct VeteranJoints {
  JointId shelf;  ///< A weld, asleep under a plank of mass 1 whose centre is 1 to its right.
  JointId crank;  ///< A hinge whose motor has turned it through `crank_turn`.
};

inline constexpr float crank_turn = 8;

VeteranJoints add_veteran_joints(World& world);

/// Adds those that came after its last step: one of each type, and a link, with every option set.
void add_new_joints(World& world);

/// The file's world, as this release's rules make it.
World fixture_world_with_joints();

}  // namespace cairn::test
