// What the race needs of an engine.
#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/circle.hpp"
#include "cairn/world.hpp"
#include "workloads.hpp"

namespace cairn::bench {

/// One scene, running on one engine.
class Simulation {
 public:
  Simulation() = default;
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  virtual ~Simulation() = default;

  virtual void step() = 0;
  virtual void spawn(const CircleOptions& circle) = 0;
  /// The position, radius, velocity, spin and mass of each circle.
  [[nodiscard]] virtual std::vector<Circle> circles() const = 0;
  /// The position, angle and parts of each of the other bodies, in the scene's order.
  [[nodiscard]] virtual std::vector<Body> bodies() const = 0;
};

struct Engine {
  std::string_view key;       ///< Its name on the command line.
  std::string name;           ///< With its version.
  std::string_view settings;  ///< How it is run, for the reader of the results.
  bool threaded = false;      ///< Whether it can use more than one thread.
  std::unique_ptr<Simulation> (*start)(const Workload& scene) = nullptr;
};

/// The `start` of an engine whose simulations are of this class.
template <std::derived_from<Simulation> Concrete>
std::unique_ptr<Simulation> simulate(const Workload& scene) {
  return std::make_unique<Concrete>(scene);
}

/// Calls `add(circle)` for each that the scene spawns once so many steps are done.
void spawn_due(const Workload& scene, int steps_done, auto add) {
  for (const Spawn& spawn : scene.spawns) {
    if (spawn.step == steps_done) add(spawn.circle);
  }
}

Engine cairn_engine();

/// A Cairn world at the start of the scene.
World start_world(const Workload& scene);

}  // namespace cairn::bench
