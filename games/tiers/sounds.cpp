#include "tiers/sounds.hpp"

#include <algorithm>

#include "common/tunes.hpp"

namespace cairn::games::tiers {
namespace {

using kit::Wave;

/// Impacts slower than this are silent. Any lower, and a settling pile chatters.
constexpr float audible_speed = 35;
/// The speed of a drop that reaches the floor.
constexpr float loudest_speed = 290;

/// Each tier is one degree of the scale, so that any cascade is a tune.
void add_pop(int tier, kit::Sounds& sounds) {
  const float note = pitch_of(tier);
  const float ring = 0.22F + 0.04F * static_cast<float>(tier);
  sounds.push_back({.wave = Wave::triangle, .frequency = note, .duration = ring, .volume = 0.26F});
  sounds.push_back({.frequency = note, .glide_to = 3 * note, .duration = 0.06F, .volume = 0.2F});
  if (tier < drop_tiers) return;
  // The larger tiers are hard won, and get a chord.
  sounds.push_back({.frequency = 1.5F * note, .duration = ring, .volume = 0.12F, .delay = 0.07F});
  sounds.push_back({.frequency = 2 * note, .duration = ring, .volume = 0.1F, .delay = 0.14F});
}

/// One thud for the hardest impact of the step, and deeper for a larger stone.
void add_landing(const World& world, kit::Sounds& sounds) {
  const std::span<const Impact> impacts = world.events().impacts;
  const auto hardest = std::ranges::max_element(impacts, {}, &Impact::speed);
  if (hardest == impacts.end() || hardest->speed < audible_speed) return;
  const Result<Circle> stone = world.circle(hardest->circle);
  if (!stone) return;  // It has merged, and pops instead.
  const float pitch = 110 + 600 / stone.value().radius;
  sounds.push_back({.frequency = pitch,
                    .glide_to = 0.6F * pitch,
                    .duration = 0.09F,
                    .volume = 0.24F * std::min(hardest->speed / loudest_speed, 1.0F)});
}

/// Four beeps a second, which rise as the time runs out.
void add_alarm(int danger, kit::Sounds& sounds) {
  if (danger < warning_steps || (danger - warning_steps) % kit::steps_in(0.25F) != 0) return;
  const float pitch = 500 + 2 * static_cast<float>(danger);
  sounds.push_back({.wave = Wave::square, .frequency = pitch, .duration = 0.06F, .volume = 0.07F});
}

void add_lament(kit::Sounds& sounds) {
  float delay = 0;
  for (const float note : {392.0F, 311.0F, 262.0F, 196.0F}) {
    sounds.push_back({.wave = Wave::triangle, .frequency = note, .duration = 0.5F, .delay = delay});
    delay += 0.17F;
  }
}

}  // namespace

void add_sounds(const Rules& rules, kit::Sounds& sounds) {
  if (rules.dropped()) {
    sounds.push_back({.frequency = 620, .glide_to = 380, .duration = 0.07F, .volume = 0.08F});
  }
  for (const Merge& merge : rules.world().events().merges) add_pop(merge.first.kind, sounds);
  add_landing(rules.world(), sounds);
  add_alarm(rules.danger(), sounds);
  if (rules.lost()) add_lament(sounds);
}

}  // namespace cairn::games::tiers
