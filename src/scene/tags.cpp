#include "scene/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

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

/// With no user value unless the change gives one to a thing that is there.
Marks new_marks_in(Change& change) {
  auto* edit = std::get_if<Edit>(&change);
  if (edit == nullptr || !edit->name) return {};
  const auto entry = std::ranges::find(edit->entries, "user", &Edit::Entry::key);
  if (entry == edit->entries.end()) return {};
  return {*edit->name, std::get_if<std::uint64_t>(&entry->value)};
}

/// Calls `visit(marks, origin, is_newcomer)` for each user value, first or later, of each thing of
/// the sorts whose handles can shift.
void for_each_perishable(Scene& scene, auto visit) {
  std::unordered_map<std::string_view, bool> is_newcomer;
  const auto visit_new = [&](Marks marks, const Origin& origin) {
    is_newcomer[marks.name] = is_newcomer[marks.name] || origin.is_action();
    visit(marks, origin, origin.is_action());
  };
  const auto visit_all = [&](auto& things, std::string_view list) {
    for (std::size_t i = 0; i < things.size(); ++i) visit_new(marks_of(things[i]), Origin{list, i});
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
    visit_new(marks, Origin{"actions", i, change_keys[change.index()]});
  }
  for (std::size_t i = 0; i < scene.actions.size(); ++i) {
    const Marks marks = new_marks_in(scene.actions[i].change);
    const auto thing = is_newcomer.find(marks.name);
    if (marks.user == nullptr || thing == is_newcomer.end()) continue;
    visit(marks, Origin{"actions", i, "change"}, thing->second);
  }
}

/// Things with one name never live at once, so they may share a value.
Status check_tags_differ(Scene& scene) {
  struct Bearer {
    std::string_view name;
    Origin origin;
  };
  std::unordered_map<std::uint64_t, Bearer> bearers;
  for_each_perishable(scene, [&](Marks marks, const Origin& origin, bool is_newcomer) {
    if (is_newcomer && !marks.name.empty()) {
      bearers.try_emplace(*marks.user, Bearer{marks.name, origin});
    }
  });

  Status status;
  for_each_perishable(scene, [&](Marks marks, const Origin& origin, bool /*is_newcomer*/) {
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
  std::unordered_set<std::string_view> newcomers;
  for (std::size_t place = 0; place < schedule.size(); ++place) {
    Change& change = scene.actions[schedule[place]].change;
    Marks marks = marks_of(change);
    if (!marks.name.empty()) newcomers.insert(marks.name);
    if (marks.user == nullptr) marks = new_marks_in(change);
    if (newcomers.contains(marks.name) && *marks.user == 0) *marks.user = first_tag + place;
  }
  return joints_may_go(scene) ? check_tags_differ(scene) : Status{};
}

}  // namespace cairn::scene
