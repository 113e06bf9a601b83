// The options of a world that the stages of a step read.
#pragma once

#include <optional>

#include "bodies.hpp"
#include "cairn/circle.hpp"
#include "tuning.hpp"

namespace cairn {

struct Settings {
  Vec2 gravity;
  float step_duration = 0;
  std::optional<float> impact_velocity;
  Material material;
  bool sleep = true;

  friend bool operator==(const Settings&, const Settings&) = default;

  /// The restitution ramp's reference speed.
  [[nodiscard]] float genuine_impact_velocity() const {
    return impact_velocity.value_or(tuning::full_bounce_fall * length(gravity));
  }
};

inline Finish finish_of(const Material& material) {
  return {material.restitution, material.friction, material.rolling_resistance,
          material.absorbs ? 1.0F : 0.0F};
}

}  // namespace cairn
