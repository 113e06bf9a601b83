// Any bytes as a scene file. One that is taken is played, cut, and resumed from a file.
#include <string>
#include <utility>

#include "fuzz/promises.hpp"
#include "scene/playback.hpp"
#include "scene/scene.hpp"
#include "support/arguments.hpp"

namespace cairn::fuzz {
namespace {

constexpr int most_steps = 24;
constexpr int steps_after_the_cut = 2;

void play(scene::Playback playback) {
  scene::Playback resumed = playback;
  World& world = playback.world();
  Effort effort;
  for (int step = 0; step < most_steps && !effort.is_spent(); ++step) {
    // A push that was in order at the start may be too much for a circle that has sped up.
    if (const Status done = playback.apply_due_actions(); !done) return check_refusal(done.error());
    effort.step(world);
    require(is_inside_its_walls(world), "nothing is past a closed wall");
  }
  check_numbers(world);

  resumed.resume(world.serialize().value()).value();
  for (int step = 0; step < steps_after_the_cut; ++step) {
    require(playback.apply_due_actions().ok() == resumed.apply_due_actions().ok(),
            "a resumed scene takes its actions as the first did");
    step_both(world, resumed.world(), effort);
  }
  for (const CircleId id : test::all_ids(world)) {
    require(resumed.name_of(id) == playback.name_of(id), "a resumed scene keeps its names");
  }
}

}  // namespace

void try_input(std::span<const std::uint8_t> bytes) {
  Result<scene::Scene> scene = scene::parse(std::string(bytes.begin(), bytes.end()));
  if (!scene) return check_refusal(scene.error());
  scene.value().world.profile = true;
  Result<scene::Playback> playback = scene::Playback::start(std::move(scene).value());
  if (!playback) return check_refusal(playback.error());
  play(std::move(playback).value());
}

}  // namespace cairn::fuzz
