#include "fuzz/promises.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

#include "body_accuracy.hpp"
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

/// Where an outline doubles back on itself it has no area, and is no part of the body.
Body without_whiskers(Body body) {
  for (const Part& part : std::exchange(body.parts, {})) {
    const auto* polygon = std::get_if<Polygon>(&part.shape);
    if (polygon == nullptr) {
      body.parts.push_back(part);
      continue;
    }
    const std::vector<Polygon> pieces = convex_pieces(*polygon).value();
    for (const Polygon& piece : pieces) body.parts.push_back({piece});
  }
  return body;
}

/// A body's edge is worked out from its origin and its angle, which are both rounded.
bool is_inside(const Body& body, Bounds bounds, Walls walls) {
  const Bounds box = bench::extent(body);
  const Bounds about_origin = bench::extent({.parts = body.parts});
  const auto size = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y); };
  const float rounding =
      1e-6F * (size(body.position) + size(about_origin.min) + size(about_origin.max));
  const auto fits = [&](float Vec2::* axis, Wall low_wall, Wall high_wall) {
    const float over_low = box.min.*axis - bounds.min.*axis;
    const bool is_against_low = low_wall != Wall::open && over_low <= rounding;
    return (low_wall == Wall::open || over_low >= -rounding) &&
           (high_wall == Wall::open || is_against_low ||
            box.max.*axis - bounds.max.*axis <= rounding);
  };
  return fits(&Vec2::x, walls.left, walls.right) && fits(&Vec2::y, walls.bottom, walls.top);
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
  require(is_finite(world.bodies()), "bodies are finite");
  require(is_finite(world.obstacles()), "obstacles are finite");
  require(is_finite(world.joints()), "joints are finite");
  require(is_finite(world.links()), "links are finite");
  for (const std::span<const BodyId> ids : {world.ids(), world.body_ids()}) {
    for (const BodyId id : ids.first(std::min<std::size_t>(ids.size(), 8))) {
      require(is_finite(world.contacts(id).value()), "contacts are finite");
    }
  }
}

void check_joints(const World& world) {
  for (const Joint& joint : world.joints()) {
    require(
        world.contains(joint.a) && world.contains(joint.b.value_or(joint.a)) && joint.b != joint.a,
        "a joint holds bodies that are there");
    require(std::abs(length(joint.axis) - 1) < 1e-3F, "an axis is of unit length");
  }
  for (const Link& link : world.links()) {
    const auto* other = std::get_if<BodyId>(&link.b);
    require(world.contains(link.a) &&
                (other == nullptr || (world.contains(*other) && *other != link.a)),
            "a link holds bodies that are there");
  }
}

bool is_inside_its_walls(const World& world) {
  const std::optional<Bounds> bounds = world.bounds();
  Walls walls = world.walls();
  if (world.y_down()) std::swap(walls.bottom, walls.top);
  for (std::size_t i = 0; bounds && i < world.circle_count(); ++i) {
    const auto [x, y] = world.positions()[i];
    const float radius = world.radii()[i];
    if (!is_between(x, radius, bounds->min.x, walls.left, bounds->max.x, walls.right) ||
        !is_between(y, radius, bounds->min.y, walls.bottom, bounds->max.y, walls.top)) {
      return false;
    }
  }
  return !bounds || std::ranges::all_of(world.bodies(), [&](const Body& body) {
    return is_inside(without_whiskers(body), *bounds, walls);
  });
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
  for (const Joint& joint : events.broke) {
    require(!world.contains(joint.id), "a joint that broke is gone");
    require(joint.break_force || joint.break_torque, "only a joint that may break does");
  }
  const std::uint64_t substeps = world.profile().substeps - substeps_before;
  const std::size_t held = world.joints().size() + world.links().size();
  spent_ += (2 + substeps) * (1 + world.circle_count() / 4 + world.body_count() + 2 * held) +
            events.impacts.size();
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
