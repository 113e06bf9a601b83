// The benchmark's scenes, for web/tools/write-scenes.js. The package does not have this call.
#include "workloads.hpp"

#include "call.hpp"
#include "records.hpp"

namespace cairn::web {
namespace {

std::vector<bench::Workload> workloads() {
  std::vector<bench::Workload> all;
  for (const bench::Recipe& recipe : bench::recipes) {
    all.push_back(recipe.make(recipe.standard_count));
  }
  return all;
}

}  // namespace

CAIRN_RECORD(bench::Workload, name, world, circles, obstacles, steps);
CAIRN_CALL(workloads, &workloads);

}  // namespace cairn::web
