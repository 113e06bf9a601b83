#include "scene/likeness.hpp"

#include <fmt/format.h>

#include <string_view>
#include <vector>

namespace cairn::scene {
namespace {

using Difference = std::optional<std::string>;

bool alike(const Box& a, const Box& b) { return a.min == b.min && a.max == b.max; }
bool alike(const Disc& a, const Disc& b) { return a.center == b.center && a.radius == b.radius; }
bool alike(const Polygon& a, const Polygon& b) { return a.points == b.points; }

bool alike(const Segment& a, const Segment& b) {
  return a.from == b.from && a.to == b.to && a.radius == b.radius;
}

bool alike(const Chain& a, const Chain& b) {
  return a.points == b.points && a.radius == b.radius && a.loop == b.loop;
}

bool alike(const Obstacle& a, const Obstacle& b) {
  const auto is_shape_of_b = [&]<class Outline>(const Outline& outline) {
    const auto* other = std::get_if<Outline>(&b.shape);
    return other != nullptr && alike(outline, *other);
  };
  return std::visit(is_shape_of_b, a.shape) && a.pivot == b.pivot && a.material == b.material &&
         a.one_way == b.one_way && a.sensor == b.sensor && a.filter == b.filter && a.user == b.user;
}

bool alike(const Circle& a, const Circle& b) {
  return a.radius == b.radius && a.density == b.density && a.kind == b.kind &&
         a.material == b.material && a.filter == b.filter && a.user == b.user &&
         a.gravity_scale == b.gravity_scale && a.drag == b.drag &&
         a.lock_rotation == b.lock_rotation && a.report_contacts == b.report_contacts;
}

/// A length may be that between the ends when the link was added, which a rehearsal cannot know.
bool alike(const Link& a, const Link& b) {
  return a.type == b.type && a.a == b.a && a.b == b.b && a.frequency == b.frequency &&
         a.damping == b.damping && a.user == b.user;
}

Result<Circle> look_up(const World& world, CircleId id) { return world.circle(id); }
Result<Obstacle> look_up(const World& world, ObstacleId id) { return world.obstacle(id); }
Result<Link> look_up(const World& world, LinkId id) { return world.link(id); }

/// One of the scene's lists, and its things in the saved world.
struct Sort {
  std::string_view list;
  std::size_t placed = 0;  ///< How many the scene starts with.
  std::size_t saved = 0;
  bool perishable = false;  ///< Whether merges can take them away, and so shift later handles.
};

template <class Thing>
Difference compare(const std::vector<Thing>& expected, const World& saved, const Sort& sort) {
  if (sort.perishable ? sort.saved > expected.size() : sort.saved != expected.size()) {
    return fmt::format("its {} number {}, and the scene's by step {} number {}{}", sort.list,
                       sort.saved, saved.step_count(), sort.perishable ? "at most " : "",
                       expected.size());
  }
  for (const Thing& thing : expected) {
    const bool placed = thing.id.index < sort.placed && thing.id.generation == 1;
    if (sort.perishable && !(placed && saved.contains(thing.id))) continue;
    const Result<Thing> counterpart = look_up(saved, thing.id);
    if (counterpart && alike(thing, counterpart.value())) continue;
    return placed ? fmt::format("it differs in {}[{}]", sort.list, thing.id.index)
                  : fmt::format("it differs in the {} that actions add", sort.list);
  }
  return std::nullopt;
}

}  // namespace

Difference first_difference(const Scene& scene, const World& rehearsed, const World& saved) {
  if (saved.step_duration() != rehearsed.step_duration()) return "it differs in hz";
  if (saved.gravity() != rehearsed.gravity()) return "it differs in gravity";
  if (saved.bounds() != rehearsed.bounds()) return "it differs in bounds";

  const bool merges = scene.merge.has_value();
  const Sort obstacles{"obstacles", scene.obstacles.size(), saved.obstacles().size(), false};
  const Sort circles{"circles", scene.circles.size(), saved.circle_count(), merges};
  const Sort links{"links", scene.links.size(), saved.links().size(), merges};
  if (Difference found = compare(rehearsed.obstacles(), saved, obstacles)) return found;
  if (Difference found = compare(rehearsed.circles(), saved, circles)) return found;
  return compare(rehearsed.links(), saved, links);
}

}  // namespace cairn::scene
