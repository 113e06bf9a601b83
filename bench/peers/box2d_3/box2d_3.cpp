// The scenes on Box2D 3. Whatever a scene does not set keeps Box2D's default.
#include "peers/peers.hpp"

#ifdef CAIRN_PEER_VERSION

#include <box2d/box2d.h>

#include <variant>
#include <vector>

#include "peers/scenery.hpp"

namespace cairn::bench {
namespace {

constexpr int substeps = 4;

b2Vec2 to_box2d(Vec2 v) { return {v.x, v.y}; }
Vec2 from_box2d(auto v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

b2WorldId create_world(const WorldOptions& options) {
  b2WorldDef world = b2DefaultWorldDef();
  world.gravity = to_box2d(options.gravity);
  world.restitutionThreshold = options.impact_velocity.value_or(world.restitutionThreshold);
  world.enableSleep = options.sleep;
  world.workerCount = options.threads;
  return b2CreateWorld(&world);
}

b2ShapeDef made_of(Material material) {
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.material.friction = material.friction;
  shape.material.restitution = material.restitution;
  shape.material.rollingResistance = material.rolling_resistance;
  return shape;
}

// Each of these attaches an outline to a body that is at the outline's centre.

void attach(b2BodyId body, const b2ShapeDef& shape, const Disc& disc) {
  const b2Circle circle{{0, 0}, disc.radius};
  b2CreateCircleShape(body, &shape, &circle);
}

void attach(b2BodyId body, const b2ShapeDef& shape, const Box& box) {
  const Vec2 half = (box.max - box.min) / 2;
  const b2Polygon polygon = b2MakeBox(half.x, half.y);
  b2CreatePolygonShape(body, &shape, &polygon);
}

void attach(b2BodyId body, const b2ShapeDef& shape, const Segment& segment) {
  const Vec2 half = (segment.to - segment.from) / 2;
  const b2Capsule capsule{to_box2d(-half), to_box2d(half), segment.radius};
  b2CreateCapsuleShape(body, &shape, &capsule);
}

class Box2d3 final : public Simulation {
 public:
  explicit Box2d3(const Workload& scene)
      : world_(create_world(scene.world)), step_duration_(1 / scene.world.hz) {
    for (const ObstacleOptions& obstacle : scenery(scene)) add(obstacle, scene.world.material);
    for (const CircleOptions& circle : scene.circles) add(circle, scene.world.material);
  }
  ~Box2d3() override { b2DestroyWorld(world_); }

  void step() override { b2World_Step(world_, step_duration_, substeps); }

  [[nodiscard]] std::vector<Circle> circles() const override {
    std::vector<Circle> circles;
    for (const auto& [body, radius] : balls_) {
      circles.push_back({.position = from_box2d(b2Body_GetPosition(body)),
                         .radius = radius,
                         .velocity = from_box2d(b2Body_GetLinearVelocity(body)),
                         .spin = b2Body_GetAngularVelocity(body),
                         .mass = b2Body_GetMass(body)});
    }
    return circles;
  }

 private:
  struct Ball {
    b2BodyId body;
    float radius;
  };

  [[nodiscard]] b2BodyId add_body(b2BodyType type, Vec2 position, Vec2 velocity, float spin) const {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = type;
    body.position = {position.x, position.y};
    body.linearVelocity = to_box2d(velocity);
    body.angularVelocity = spin;
    return b2CreateBody(world_, &body);
  }

  void add(const ObstacleOptions& obstacle, Material fallback) const {
    const b2BodyId body = add_body(is_driven(obstacle) ? b2_kinematicBody : b2_staticBody,
                                   center_of(obstacle.shape), obstacle.velocity, obstacle.spin);
    const b2ShapeDef shape = made_of(obstacle.material.value_or(fallback));
    visit_plain(obstacle.shape, [&](const auto& outline) { attach(body, shape, outline); });
  }

  void add(const CircleOptions& circle, Material fallback) {
    const b2BodyId body = add_body(b2_dynamicBody, circle.position, circle.velocity, circle.spin);
    b2ShapeDef shape = made_of(circle.material.value_or(fallback));
    shape.density = circle.density;
    attach(body, shape, Disc{.radius = circle.radius});
    balls_.push_back({body, circle.radius});
  }

  b2WorldId world_;
  float step_duration_;
  std::vector<Ball> balls_;
};

}  // namespace

std::optional<Engine> box2d_3() {
  return Engine{
      .key = "box2d-3",
      .name = "Box2D " CAIRN_PEER_VERSION,
      .settings = "its defaults and 4 substeps",
      .threaded = b2GetVersion().minor >= 2,  // Earlier ones need the caller's own task system.
      .start = simulate<Box2d3>};
}

}  // namespace cairn::bench

#else

std::optional<cairn::bench::Engine> cairn::bench::box2d_3() { return std::nullopt; }

#endif
