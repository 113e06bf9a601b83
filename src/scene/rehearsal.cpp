#include "scene/rehearsal.hpp"

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

/// An item of one of the scene's lists. Its path is spelled out only for a message.
struct Origin {
  std::string_view list;
  std::size_t index;

  [[nodiscard]] std::string path() const {
    return member_path(item_path(list, index), list == "actions" ? "spawn" : "");
  }
};

/// The names in use, and what has each.
using Owners = std::unordered_map<std::string_view, Origin>;

Status claim(Owners& owners, std::string_view name, Origin origin) {
  if (name.empty()) return {};
  const auto [owner, was_free] = owners.try_emplace(name, origin);
  if (was_free) return {};
  return problem(member_path(origin.path(), "name"),
                 fmt::format("expected a name of its own, but {} is already called {}",
                             owner->second.path(), in_quotes(name)));
}

Status claim_all(Owners& owners, const auto& things, std::string_view list) {
  for (std::size_t i = 0; i < things.size(); ++i) {
    if (Status claimed = claim(owners, things[i].name, {list, i}); !claimed) return claimed;
  }
  return {};
}

Status try_spawn(World& stage, Owners& owners, const NamedCircle& circle, Origin origin) {
  const Result<CircleId> id = stage.add(circle.options);
  if (!id) return placed_at(origin.path(), id.error());
  stage.remove(id.value()).value();
  return claim(owners, circle.name, origin);
}

Status try_action(World& stage, Owners& owners, const Action& action, std::size_t index) {
  if (const auto* circle = std::get_if<NamedCircle>(&action.change)) {
    return try_spawn(stage, owners, *circle, {"actions", index});
  }
  const std::string& name = std::get<Removal>(action.change).name;
  if (owners.erase(name) > 0) return {};
  return problem(member_path(item_path("actions", index), "remove"),
                 fmt::format("expected the name of a circle or obstacle, but nothing is called {} "
                             "at step {}",
                             in_quotes(name), action.step));
}

}  // namespace

Status rehearse(const Scene& scene, std::span<const std::size_t> schedule) {
  WorldOptions options = scene.world;
  options.threads = 1;
  Result<World> stage = World::create(options);
  if (!stage) return placed_at("", stage.error());

  Owners owners;
  if (Status claimed = claim_all(owners, scene.obstacles, "obstacles"); !claimed) return claimed;
  if (Status claimed = claim_all(owners, scene.circles, "circles"); !claimed) return claimed;
  for (const std::size_t index : schedule) {
    Status tried = try_action(stage.value(), owners, scene.actions[index], index);
    if (!tried) return tried;
  }
  return {};
}

}  // namespace cairn::scene
