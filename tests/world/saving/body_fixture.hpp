// The world in fixtures/version_2.cairn: that of the first format's file, with bodies too. Neither
// the file nor these calls may change.
#pragma once

#include "cairn/cairn.hpp"

namespace cairn::test {

/// The bodies that the file's world had when it took its steps.
struct VeteranBodies {
  BodyId crate;  ///< Asleep on the floor, inside the sensor, reporting its contacts.
  BodyId plank;  ///< Asleep on top of it.
  BodyId loner;  ///< Asleep elsewhere. It has the crate's shape and another density.
  ObstacleId sensor;
};

/// Those that came after its last step.
struct NewBodies {
  BodyId ornate;  ///< With every option set, and a part of every shape.
  BodyId forced;  ///< A weightless square of side 2, with a force at a corner that has yet to act.
};

VeteranBodies add_veteran_bodies(World& world);
NewBodies add_new_bodies(World& world);

/// The file's world, as this release's rules make it.
World fixture_world_with_bodies();

}  // namespace cairn::test
