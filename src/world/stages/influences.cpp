#include "stages/influences.hpp"

#include <algorithm>

#include "paths.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// e to the power of -x. It falls towards 0 and never below, however large x is.
float decay(float x) { return 1 / (1 + x * (1 + x * (0.5F + x * (1.0F / 6)))); }

}  // namespace

float Influences::survey(Vec2 gravity) {
  influences_.clear();
  float strongest = length(gravity);
  if (!circles_.traits.any_influenced()) return strongest;

  for (std::uint32_t body = 0; body < arena_.circle_count; ++body) {
    const Traits& traits = circles_.traits[arena_.identities[body].row];
    if (!traits.influenced()) continue;
    const auto [anchor, radius, inverse_mass] = arena_.bodies.form[body];
    const Vec2 acceleration = traits.force * inverse_mass;
    influences_.push_back(
        {.body = body,
         .acceleration = acceleration,
         .rim_acceleration = traits.lock_rotation ? 0 : 2 * traits.torque * inverse_mass / radius,
         .drag = traits.drag,
         .locked = traits.lock_rotation});
    const float gravity_scale = arena_.bodies.motion[body].gravity_scale;
    strongest = std::max(strongest, length(gravity * gravity_scale + acceleration));
  }
  return strongest;
}

void Influences::launch(Substep substep) {
  for (Influence& influence : influences_) {
    influence.kept_in_half = decay(influence.drag * substep.duration / 2);
    // What presses a circle harder than plain gravity does is weight too, and no impact.
    const float extra_scale =
        std::max(std::abs(arena_.bodies.motion[influence.body].gravity_scale) - 1, 0.0F);
    const float weight =
        length(influence.acceleration) * substep.duration + length(substep.kick) * extra_scale;
    arena_.bodies.trial[influence.body].threshold += tuning::weight_substeps * weight;
  }
  after_contacts();
}

void Influences::act_for_half(const Influence& influence) {
  const Motion& motion = arena_.bodies.motion[influence.body];
  const float lost = 1 - influence.kept_in_half;
  const float seconds = substep_.duration / 2 * (1 - lost / 2);
  apply({.velocity = influence.acceleration * seconds - motion.velocity * lost,
         .rim_speed = influence.rim_acceleration * seconds - motion.rim_speed * lost},
        arena_.bodies, influence.body, 0, substep_);
}

void Influences::before_contacts(Substep substep) {
  substep_ = substep;
  for (Influence& influence : influences_) {
    influence.split = forecast_push(arena_.bodies, influence.body, substep) == Vec2{};
    act_for_half(influence);
    if (!influence.split) act_for_half(influence);
  }
}

void Influences::after_contacts() {
  for (const Influence& influence : influences_) {
    if (influence.locked) arena_.bodies.trial[influence.body].rim_speed = 0;
  }
}

void Influences::after_impacts() {
  for (const Influence& influence : influences_) {
    if (influence.split) act_for_half(influence);
  }
}

void Influences::end_step() {
  for (const Influence& influence : influences_) {
    circles_.traits.change(arena_.identities[influence.body].row, [](Traits& traits) {
      traits.force = {};
      traits.torque = 0;
    });
  }
}

}  // namespace cairn
