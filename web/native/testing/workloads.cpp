// The benchmark's scenes, for web/tools/write-scenes.js. The package does not have this call.
#include "workloads.hpp"

#include "call.hpp"
#include "records.hpp"

namespace cairn::web {
namespace {

/// What a workload of circles has.
struct CircleWorkload {
  std::string_view name;
  WorldOptions world;
  std::vector<CircleOptions> circles;
  std::vector<ObstacleOptions> obstacles;
  int steps = 0;
};

std::vector<CircleWorkload> workloads() {
  std::vector<CircleWorkload> all;
  for (const bench::Recipe& recipe : bench::recipes) {
    const bench::Workload made = recipe.make(recipe.standard_count);
    all.push_back({made.name, made.world, made.circles, made.obstacles, made.steps});
  }
  return all;
}

}  // namespace

CAIRN_RECORD(CircleWorkload, name, world, circles, obstacles, steps);
CAIRN_CALL(workloads, &workloads);

}  // namespace cairn::web
