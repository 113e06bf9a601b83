#include "engine.hpp"

namespace cairn::bench {
namespace {

class CairnSimulation final : public Simulation {
 public:
  explicit CairnSimulation(const Workload& scene) : world_(start_world(scene)) {}

  void step() override { world_.step(); }
  void spawn(const CircleOptions& circle) override { world_.add(circle).value(); }
  [[nodiscard]] std::vector<Body> bodies() const override { return world_.bodies(); }
  [[nodiscard]] std::vector<Circle> circles() const override { return world_.circles(); }

 private:
  World world_;
};

}  // namespace

Engine cairn_engine() {
  return {.key = "cairn",
          .name = "Cairn " + std::string(version()),
          .settings = "its defaults",
          .threaded = true,
          .start = simulate<CairnSimulation>};
}

World start_world(const Workload& scene) {
  World world = World::create(scene.world).value();
  for (const ObstacleOptions& obstacle : scene.obstacles) world.add_obstacle(obstacle).value();
  for (const CircleOptions& circle : scene.circles) world.add(circle).value();
  std::vector<BodyId> ids;
  ids.reserve(scene.bodies.size());
  for (const BodyOptions& body : scene.bodies) ids.push_back(world.add_body(body).value());
  for (const Joining& joint : scene.joints) world.add_joint(joint.among(ids)).value();
  return world;
}

}  // namespace cairn::bench
