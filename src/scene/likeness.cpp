#include "scene/likeness.hpp"

#include <fmt/format.h>

#include <string_view>
#include <vector>

namespace cairn::scene {
namespace {

using Difference = std::optional<std::string>;

bool alike(const Obstacle& a, const Obstacle& b) {
  return a.shape == b.shape && a.pivot == b.pivot && a.material == b.material &&
         a.one_way == b.one_way && a.sensor == b.sensor && a.filter == b.filter &&
         a.user == b.user && a.surface_speed == b.surface_speed && a.kick == b.kick &&
         a.field == b.field;
}

/// In all that circles and bodies share.
bool alike_but_for_shape(const auto& a, const auto& b) {
  return a.density == b.density && a.kind == b.kind && a.material == b.material &&
         a.filter == b.filter && a.user == b.user && a.gravity_scale == b.gravity_scale &&
         a.drag == b.drag && a.lock_rotation == b.lock_rotation &&
         a.report_contacts == b.report_contacts;
}

bool alike(const Circle& a, const Circle& b) {
  return a.radius == b.radius && alike_but_for_shape(a, b);
}

bool alike(const Body& a, const Body& b) { return a.parts == b.parts && alike_but_for_shape(a, b); }

/// A length may be that between the ends when the link was added, which a rehearsal cannot know.
bool alike(const Link& a, const Link& b) {
  return a.type == b.type && a.a == b.a && a.b == b.b && a.frequency == b.frequency &&
         a.damping == b.damping && a.user == b.user;
}

bool alike(const Joint& a, const Joint& b) {
  return a.type == b.type && a.a == b.a && a.b == b.b && a.limits == b.limits &&
         a.motor == b.motor && a.spring == b.spring && a.break_force == b.break_force &&
         a.break_torque == b.break_torque && a.collide == b.collide && a.user == b.user;
}

Result<Circle> counterpart_in(const World& world, const Circle& of) { return world.circle(of.id); }
Result<Body> counterpart_in(const World& world, const Body& of) { return world.body(of.id); }
Result<Obstacle> counterpart_in(const World& world, const Obstacle& of) {
  return world.obstacle(of.id);
}
Result<Link> counterpart_in(const World& world, const Link& of) { return world.link(of.id); }
Result<Joint> counterpart_in(const World& world, const Joint& of) { return world.joint(of.id); }

/// One of the scene's lists, and its things in the saved world.
struct Sort {
  std::string_view list;
  std::size_t placed = 0;  ///< How many the scene starts with.
  std::size_t saved = 0;
  bool perishable = false;      ///< Whether steps can take them away, and so shift later handles.
  std::size_t first_index = 0;  ///< Of the handles of those placed.
};

Difference compare_counts(std::size_t expected, const World& saved, const Sort& sort) {
  if (sort.perishable ? sort.saved <= expected : sort.saved == expected) return std::nullopt;
  return fmt::format("its {} number {}, and the scene's by step {} number {}{}", sort.list,
                     sort.saved, saved.step_count(), sort.perishable ? "at most " : "", expected);
}

template <class Thing>
Difference compare_each(const std::vector<Thing>& expected, const World& saved, const Sort& sort) {
  for (const Thing& thing : expected) {
    const std::size_t index = thing.id.index - sort.first_index;
    const bool placed =
        thing.id.index >= sort.first_index && index < sort.placed && thing.id.generation == 1;
    if (sort.perishable && !(placed && saved.contains(thing.id))) continue;
    const Result<Thing> counterpart = counterpart_in(saved, thing);
    if (counterpart && alike(thing, counterpart.value())) continue;
    return placed ? fmt::format("it differs in {}[{}]", sort.list, index)
                  : fmt::format("it differs in the {} that actions add", sort.list);
  }
  return std::nullopt;
}

template <class Thing>
Difference compare(const std::vector<Thing>& expected, const World& saved, const Sort& sort) {
  if (Difference found = compare_counts(expected.size(), saved, sort)) return found;
  return compare_each(expected, saved, sort);
}

Difference compare_movables(const Scene& scene, const World& rehearsed, const World& saved) {
  const bool merges = scene.merge.has_value();
  const Sort circles{"circles", scene.circles.size(), saved.circle_count(), merges};
  const Sort bodies{"bodies", scene.bodies.size(), saved.body_count(), merges, circles.placed};
  if (!merges || (scene.merge->parts.empty() && rehearsed.body_count() == 0)) {
    if (Difference found = compare(rehearsed.circles(), saved, circles)) return found;
    return compare(rehearsed.bodies(), saved, bodies);
  }
  // A merge may make either sort out of the other.
  const Sort both{"circles and bodies", 0, circles.saved + bodies.saved, true};
  const std::size_t most = rehearsed.circle_count() + rehearsed.body_count();
  if (Difference found = compare_counts(most, saved, both)) return found;
  if (Difference found = compare_each(rehearsed.circles(), saved, circles)) return found;
  return compare_each(rehearsed.bodies(), saved, bodies);
}

/// Links and joints draw on one stock of handles, so a joint that breaks shifts those of links too.
Difference compare_couplings(const Scene& scene, const World& rehearsed, const World& saved) {
  std::vector<Link> expected = rehearsed.links();
  Sort links{"links", scene.links.size(), saved.links().size(), scene.merge.has_value()};
  if (Difference found = compare_counts(expected.size(), saved, links)) return found;
  links.perishable = joints_may_go(scene);
  // Merges shift the handles of what actions add, and a change may have tied a link to such a one.
  const auto may_shift = [&](const LinkEnd& end) {
    const auto* id = std::get_if<BodyId>(&end);
    return scene.merge && id != nullptr &&
           (id->generation != 1 || id->index >= scene.circles.size() + scene.bodies.size());
  };
  std::erase_if(expected, [&](const Link& link) { return may_shift(link.a) || may_shift(link.b); });
  if (Difference found = compare_each(expected, saved, links)) return found;
  const Sort joints{"joints", scene.joints.size(), saved.joints().size(), links.perishable,
                    links.placed};
  return compare(rehearsed.joints(), saved, joints);
}

}  // namespace

Difference first_difference(const Scene& scene, const World& rehearsed, const World& saved) {
  if (saved.step_duration() != rehearsed.step_duration()) return "it differs in hz";
  if (saved.gravity() != rehearsed.gravity()) return "it differs in gravity";
  if (saved.bounds() != rehearsed.bounds()) return "it differs in bounds";
  if (saved.y_down() != rehearsed.y_down()) return "it differs in y_down";

  const Sort obstacles{"obstacles", scene.obstacles.size(), saved.obstacles().size(), false};
  if (Difference found = compare(rehearsed.obstacles(), saved, obstacles)) return found;
  if (Difference found = compare_movables(scene, rehearsed, saved)) return found;
  return compare_couplings(scene, rehearsed, saved);
}

}  // namespace cairn::scene
