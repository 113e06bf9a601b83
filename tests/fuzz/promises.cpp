#include "fuzz/promises.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "support/digest.hpp"

namespace cairn::fuzz {
namespace {

bool is_finite(const auto& value) { return test::Digest()(value).is_finite(); }

bool is_between(float center, float radius, float low, Wall low_wall, float high, Wall high_wall) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const float least = low_wall == Wall::open ? -infinity : low + radius;
  const float most = high_wall == Wall::open ? infinity : std::max(least, high - radius);
  return least <= center && center <= most;
}

}  // namespace

void require(bool condition, std::string_view promise) {
  if (condition) return;
  std::fprintf(stderr, "Broken promise: %.*s\n", static_cast<int>(promise.size()), promise.data());
  std::abort();
}

void check_refusal(const Error& error) {
  require(error.message.size() > error.field.size(), "a refusal gives its reason");
}

void check_numbers(const World& world) {
  require(is_finite(world.circles()), "circles are finite");
  require(is_finite(world.obstacles()), "obstacles are finite");
  require(is_finite(world.links()), "links are finite");
  for (const CircleId id : world.ids().first(std::min<std::size_t>(world.circle_count(), 8))) {
    require(is_finite(world.contacts(id).value()), "contacts are finite");
  }
}

bool is_inside_its_walls(const World& world) {
  const std::optional<Bounds> bounds = world.bounds();
  const Walls walls = world.walls();
  for (std::size_t i = 0; bounds && i < world.circle_count(); ++i) {
    const auto [x, y] = world.positions()[i];
    const float radius = world.radii()[i];
    if (!is_between(x, radius, bounds->min.x, walls.left, bounds->max.x, walls.right) ||
        !is_between(y, radius, bounds->min.y, walls.bottom, bounds->max.y, walls.top)) {
      return false;
    }
  }
  return true;
}

World other_machine(const PairRule& rule) {
  World world = World::create({.instruction_set = instruction_sets().back()}).value();
  world.set_pair_rule(rule).value();
  return world;
}

World reopened(const World& world, const PairRule& rule) {
  World twin = other_machine(rule);
  twin.deserialize(world.serialize().value()).value();
  require(twin.hash() == world.hash(), "a file opens as the world that was saved");
  return twin;
}

void Effort::step(World& world) {
  const std::uint64_t substeps_before = world.profile().substeps;
  world.step();
  const Events events = world.events();
  require(is_finite(events), "events are finite");
  const std::uint64_t substeps = world.profile().substeps - substeps_before;
  spent_ += (2 + substeps) * (1 + world.circle_count() / 4) + events.impacts.size();
}

void step_both(World& world, World& twin, Effort& effort) {
  effort.step(world);
  twin.step();
  require(twin.hash() == world.hash(), "a saved world goes on with the same hashes");
  require(test::digest_events(twin) == test::digest_events(world),
          "a saved world goes on with the same events");
}

}  // namespace cairn::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  cairn::fuzz::try_input({bytes, size});
  return 0;
}
