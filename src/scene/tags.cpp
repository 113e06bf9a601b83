#include "scene/tags.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <unordered_map>

#include "scene/names.hpp"
#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

constexpr std::uint64_t first_tag = std::uint64_t{1} << 63U;

/// The name and user value of a thing in a scene.
struct Marks {
  std::string_view name;
  std::uint64_t* user = nullptr;
};

Marks marks_of(auto& thing) { return {thing.name, &thing.options.user}; }

/// With no user value if the change adds nothing.
Marks marks_of(Change& change) {
  if (auto* circle = std::get_if<NamedCircle>(&change)) return marks_of(*circle);
  if (auto* body = std::get_if<NamedBody>(&change)) return marks_of(*body);
  if (auto* obstacle = std::get_if<NamedObstacle>(&change)) return marks_of(*obstacle);
  if (auto* link = std::get_if<NamedLink>(&change)) return marks_of(*link);
  if (auto* joint = std::get_if<NamedJoint>(&change)) return marks_of(*joint);
  return {};
}

/// Calls `visit(marks, origin)` for each thing, placed or added, of the sorts whose handles can
/// shift.
void for_each_perishable(Scene& scene, auto visit) {
  const auto visit_all = [&](auto& things, std::string_view list) {
    for (std::size_t i = 0; i < things.size(); ++i) visit(marks_of(things[i]), Origin{list, i});
  };
  if (scene.merge) {
    visit_all(scene.circles, "circles");
    visit_all(scene.bodies, "bodies");
  }
  visit_all(scene.links, "links");
  visit_all(scene.joints, "joints");
  for (std::size_t i = 0; i < scene.actions.size(); ++i) {
    Change& change = scene.actions[i].change;
    const Marks marks = marks_of(change);
    if (marks.user == nullptr || std::holds_alternative<NamedObstacle>(change)) continue;
    const bool couples =
        std::holds_alternative<NamedJoint>(change) || std::holds_alternative<NamedLink>(change);
    if (!scene.merge && !couples) continue;
    visit(marks, Origin{"actions", i, change_keys[change.index()]});
  }
}

/// Things with one name never live at once, so they may share a value.
Status check_tags_differ(Scene& scene) {
  struct Bearer {
    std::string_view name;
    Origin origin;
  };
  std::unordered_map<std::uint64_t, Bearer> bearers;
  for_each_perishable(scene, [&](Marks marks, const Origin& origin) {
    if (origin.is_action() && !marks.name.empty()) {
      bearers.try_emplace(*marks.user, Bearer{marks.name, origin});
    }
  });

  Status status;
  for_each_perishable(scene, [&](Marks marks, const Origin& origin) {
    const auto bearer = bearers.find(*marks.user);
    if (!status || bearer == bearers.end() || bearer->second.name == marks.name) return;
    status =
        problem(member_path(bearer->second.origin.path(), "user"),
                fmt::format("expected a value of its own, but {} has it too; in a scene that "
                            "{}, a resumed run finds {} by this value",
                            origin.path(), scene.merge ? "merges" : "has joints that can break",
                            in_quotes(bearer->second.name)));
  });
  return status;
}

}  // namespace

Status tag_newcomers(Scene& scene, std::span<const std::size_t> schedule) {
  for (std::size_t place = 0; place < schedule.size(); ++place) {
    const Marks marks = marks_of(scene.actions[schedule[place]].change);
    if (!marks.name.empty() && *marks.user == 0) *marks.user = first_tag + place;
  }
  return joints_may_go(scene) ? check_tags_differ(scene) : Status{};
}

}  // namespace cairn::scene
