#include "coils.hpp"

#include <algorithm>
#include <span>

namespace cairn {

void Coils::begin_step(const BodyArrays& bodies, Substep substep, double missed) {
  substep_ = substep;
  off_centre_ = std::ranges::any_of(all, [](const Coil& coil) {
    const auto [of_a, of_b] = coil.state->plan.arms;
    return of_a != Precise2{} || (coil.b != 0 && of_b != Precise2{});
  });
  take_placements(bodies);
  for (Coil& coil : all) {
    const auto& [plan, memory] = *coil.state;
    const double mass = substep.duration / measure(coil);
    const Spring spring = plan.spring.value_or(Spring{});
    const double frequency = angular_frequency(spring);
    coil.stiffness = frequency * frequency * mass;
    coil.damping = 2 * spring.damping * frequency * mass;
    coil.given.add(memory.load, missed);
    push(coil, coil.impulse = -memory.load.tension * substep.duration, bodies);
  }
}

void Coils::take_substep(const BodyArrays& bodies) {
  take_placements(bodies);
  const auto speed_of = [&](std::uint32_t at) {
    return at == 0 ? Triple{} : limbs[at].speed_of(bodies.forecast[limbs[at].body]);
  };
  for (Coil& coil : all) {
    brake_spins(coil.state->plan, limbs[coil.a], limbs[coil.b], bodies, coil.impulse);
    push(coil, -coil.impulse, bodies);
    const double response = measure(coil);
    const double pull = coil.stiffness * (coil.length.value - coil.state->plan.length) +
                        coil.damping * coil.length.change(speed_of(coil.a), speed_of(coil.b));
    push(coil, coil.impulse = -pull / (1 + coil.damping * response), bodies);
    coil.given.add({coil.length.direction, 0, -1}, coil.impulse);
  }
}

void Coils::end_step() {
  for (const Coil& coil : all) {
    JointLoad& load = coil.state->memory.load = {};
    load.add(coil.given, 1.0 / substep_.step_duration);
    coil.state->memory.springing = load.tension;
  }
}

void Coils::take_placements(const BodyArrays& bodies) {
  for (Limb& limb : std::span(limbs).subspan(1)) {
    limb.place(bodies.position(limb.body), bodies.shift[limb.body].rim_turn, off_centre_);
  }
}

double Coils::measure(Coil& coil) const {
  const Limb& a = limbs[coil.a];
  const Limb& b = limbs[coil.b];
  coil.length = coordinates_of(coil.state->plan, Measure::distance, a.placement, b.placement)[0];
  const auto response = [](const Limb& limb, double lever) {
    return limb.inverse_mass[0] + limb.inverse_mass[2] * lever * lever;
  };
  return response(a, coil.length.lever_a) + response(b, coil.length.lever_b);
}

void Coils::push(const Coil& coil, double impulse, const BodyArrays& bodies) const {
  const auto give = [&](const Limb& limb, const Triple& way) {
    if (limb.body == no_index) return;
    Forecast& forecast = bodies.forecast[limb.body];
    forecast.velocity += rounded(Precise2{way[0], way[1]} * (impulse * limb.inverse_mass[0]));
    forecast.rim_speed += static_cast<float>(way[2] * impulse * limb.inverse_mass[2] * limb.radius);
  };
  give(limbs[coil.a], coil.length.at_a());
  give(limbs[coil.b], coil.length.at_b());
}

}  // namespace cairn
