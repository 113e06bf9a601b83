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
  if (auto* obstacle = std::get_if<NamedObstacle>(&change)) return marks_of(*obstacle);
  if (auto* link = std::get_if<NamedLink>(&change)) return marks_of(*link);
  return {};
}

/// Calls `visit(marks, origin)` for each circle and link, placed or added.
void for_each_perishable(Scene& scene, auto visit) {
  for (std::size_t i = 0; i < scene.circles.size(); ++i) {
    visit(marks_of(scene.circles[i]), Origin{"circles", i});
  }
  for (std::size_t i = 0; i < scene.links.size(); ++i) {
    visit(marks_of(scene.links[i]), Origin{"links", i});
  }
  for (std::size_t i = 0; i < scene.actions.size(); ++i) {
    Change& change = scene.actions[i].change;
    if (!std::holds_alternative<NamedCircle>(change) &&
        !std::holds_alternative<NamedLink>(change)) {
      continue;
    }
    visit(marks_of(change), Origin{"actions", i, change_keys[change.index()]});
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
    status = problem(member_path(bearer->second.origin.path(), "user"),
                     fmt::format("expected a value of its own, but {} has it too; in a scene that "
                                 "merges, a resumed run finds {} by this value",
                                 origin.path(), in_quotes(bearer->second.name)));
  });
  return status;
}

}  // namespace

Status tag_newcomers(Scene& scene, std::span<const std::size_t> schedule) {
  for (std::size_t place = 0; place < schedule.size(); ++place) {
    const Marks marks = marks_of(scene.actions[schedule[place]].change);
    if (!marks.name.empty() && *marks.user == 0) *marks.user = first_tag + place;
  }
  return scene.merge ? check_tags_differ(scene) : Status{};
}

}  // namespace cairn::scene
