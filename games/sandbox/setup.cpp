#include "sandbox/setup.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "sandbox/region.hpp"

namespace cairn::games::sandbox {
namespace {

/// A world with all that the actions will ever add, as far as it can hold it.
World with_everything(World world, const std::vector<scene::Action>& actions) {
  for (const scene::Action& action : actions) {
    if (const auto* circle = std::get_if<scene::NamedCircle>(&action.change)) {
      std::ignore = world.add(circle->options);
    } else if (const auto* body = std::get_if<scene::NamedBody>(&action.change)) {
      std::ignore = world.add_body(body->options);
    } else if (const auto* obstacle = std::get_if<scene::NamedObstacle>(&action.change)) {
      std::ignore = world.add_obstacle(obstacle->options);
    }
  }
  return world;
}

/// Like the circle or body of median size, or if there is none, a fiftieth of the view.
CircleOptions typical_circle(const World& world, Bounds view) {
  std::vector<Circle> circles = world.circles();
  for (const BodyId id : world.body_ids()) circles.push_back(world.circle(id).value());
  if (circles.empty()) {
    return {.radius = std::max(view.max.x - view.min.x, view.max.y - view.min.y) / 50};
  }
  std::ranges::sort(circles, {}, [](const Circle& one) { return std::pair(one.radius, one.id); });
  const Circle& median = circles[(circles.size() - 1) / 2];
  return {.radius = median.radius,
          .density = median.density,
          .kind = median.kind,
          .material = median.material,
          .filter = median.filter,
          .drag = median.drag};
}

}  // namespace

Result<Setup> set_up(scene::Scene scene, std::string title) {
  scene.world.profile = true;
  const std::vector<scene::Action> actions = scene.actions;
  Result<scene::Playback> start = scene::Playback::start(std::move(scene));
  if (!start) return start.error();

  const World everything = with_everything(start.value().world(), actions);
  const Bounds home = region_for(everything);
  return Setup{.title = std::move(title),
               .start = std::move(start).value(),
               .home = home,
               .newcomer = typical_circle(everything, home)};
}

}  // namespace cairn::games::sandbox
