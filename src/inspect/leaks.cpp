#include "cairn/inspect/leaks.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bodies.hpp"
#include "framing.hpp"
#include "rectangles.hpp"
#include "territory.hpp"
#include "world_clock.hpp"

namespace cairn::inspect {

struct LeakTracker::State {
  void drop_returned(const World& world);
  void add_new(const World& world);
  void add_if_lost(const World& world, BodyId id);

  Territory territory;
  std::uint64_t step = 0;
  WorldClock clock{};
  std::optional<std::size_t> sleepers{};  ///< How many there were, if all were asleep.
  std::vector<Leak> leaks{};
  std::vector<bool> listed{};  ///< Whether a circle is in `leaks`, by the index of its handle.
};

void LeakTracker::State::drop_returned(const World& world) {
  std::erase_if(leaks, [&](const Leak& leak) {
    const bool outside =
        world.contains(leak.circle) && territory.has_lost(world, world.circle(leak.circle).value());
    listed[leak.circle.index] = outside;
    return !outside;
  });
}

void LeakTracker::State::add_new(const World& world) {
  if (is_empty(territory.extent())) return;
  const std::span ids = world.ids();
  const std::span positions = world.positions();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (!intersect(around(positions[i]), territory.extent())) add_if_lost(world, ids[i]);
  }
  for (const BodyId id : world.body_ids()) add_if_lost(world, id);
}

void LeakTracker::State::add_if_lost(const World& world, BodyId id) {
  if (id.index >= listed.size()) listed.resize(id.index + std::size_t{1});
  if (listed[id.index]) return;
  const Circle circle = world.circle(id).value();
  if (!territory.has_lost(world, circle)) return;
  listed[id.index] = true;
  leaks.push_back({.circle = id,
                   .time = clock.read(world),
                   .position = circle.position,
                   .velocity = circle.velocity});
}

LeakTracker::LeakTracker(const World& world)
    : state_(std::make_unique<State>(
          State{.territory = Territory(world), .step = world.step_count()})) {
  state_->add_new(world);
}

LeakTracker::LeakTracker(LeakTracker&& other) noexcept = default;
LeakTracker& LeakTracker::operator=(LeakTracker&& other) noexcept = default;
LeakTracker::~LeakTracker() = default;

void LeakTracker::observe(const World& world) {
  if (world.step_count() < state_->step) *this = LeakTracker(world);
  State& state = *state_;
  state.step = world.step_count();
  state.clock.read(world);
  if (world.at_rest() && state.sleepers == count_all(world)) return;
  state.sleepers = world.at_rest() ? std::optional(count_all(world)) : std::nullopt;

  state.territory.follow(world);
  state.drop_returned(world);
  state.add_new(world);
}

std::span<const Leak> LeakTracker::leaks() const { return state_->leaks; }

Bounds LeakTracker::framing(const World& world) const {
  Territory territory = state_->territory;
  territory.follow(world);  // Obstacles may have moved while all circles slept.
  return framing_of(territory, world);
}

}  // namespace cairn::inspect
