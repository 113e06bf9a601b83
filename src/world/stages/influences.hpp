// Forces, drag and locked rotation. They act around the kernels, which know nothing of them.
#pragma once

#include <cstdint>
#include <vector>

#include "contents/arena.hpp"

namespace cairn {

class Influences {
 public:
  Influences(Circles& circles, Arena& arena) : circles_(circles), arena_(arena) {}

  /// Lists the bodies that have any. Returns the greatest acceleration that one has in free flight.
  float survey(Vec2 gravity);
  /// Mends the forecast for the first substep.
  void launch(Substep substep);

  void before_contacts(Substep substep);
  /// Takes away the spin that the contacts gave to locked circles. Their friction then takes a few
  /// substeps longer to build up, and reaches the same value.
  void after_contacts();
  void after_impacts();

  /// Ends the forces, which last for one step.
  void end_step();

 private:
  struct Influence {
    std::uint32_t body = 0;
    Vec2 acceleration;
    float rim_acceleration = 0;
    float drag = 0;
    bool locked = false;
    float kept_in_half = 1;  ///< The share of its speed that drag leaves after half a substep.
    /// A body in free flight takes half of each substep's change before it moves and half after,
    /// which follows the true curve. One that is held takes it all first, so that it can rest.
    bool split = false;
  };

  void act_for_half(const Influence& influence);

  Circles& circles_;
  Arena& arena_;
  Substep substep_;
  std::vector<Influence> influences_;
};

}  // namespace cairn
