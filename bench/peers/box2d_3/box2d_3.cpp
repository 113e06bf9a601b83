// The scenes on Box2D 3. Whatever a scene does not set keeps Box2D's default.
#include "peers/peers.hpp"

#ifdef CAIRN_PEER_VERSION

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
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

void attach(b2BodyId body, const b2ShapeDef& shape, const Disc& disc) {
  const b2Circle circle{to_box2d(disc.center), disc.radius};
  b2CreateCircleShape(body, &shape, &circle);
}

void attach(b2BodyId body, const b2ShapeDef& shape, const Box& box) {
  const Vec2 half = (box.max - box.min) / 2;
  const b2Polygon polygon =
      b2MakeOffsetBox(half.x, half.y, to_box2d(box.min + half), b2Rot_identity);
  b2CreatePolygonShape(body, &shape, &polygon);
}

void attach(b2BodyId body, const b2ShapeDef& shape, const Segment& segment) {
  if (segment.radius == 0) {
    const b2Segment hairline{to_box2d(segment.from), to_box2d(segment.to)};
    b2CreateSegmentShape(body, &shape, &hairline);
    return;
  }
  const b2Capsule capsule{to_box2d(segment.from), to_box2d(segment.to), segment.radius};
  b2CreateCapsuleShape(body, &shape, &capsule);
}

void attach(b2BodyId body, const b2ShapeDef& shape, const Polygon& outline) {
  std::vector<b2Vec2> points(outline.points.size());
  std::ranges::transform(outline.points, points.begin(), to_box2d);
  const b2Hull hull = b2ComputeHull(points.data(), static_cast<int>(points.size()));
  const b2Polygon polygon = b2MakePolygon(&hull, outline.radius);
  b2CreatePolygonShape(body, &shape, &polygon);
}

/// Gives a joint its two bodies, neither of which has turned. Version 3.2 moved them into `base`.
template <class Definition>
Definition between(Definition joint, b2BodyId first, b2BodyId second, Vec2 point) {
  const b2Vec2 on_first = b2Body_GetLocalPoint(first, {point.x, point.y});
  const b2Vec2 on_second = b2Body_GetLocalPoint(second, {point.x, point.y});
  if constexpr (requires { joint.base; }) {
    joint.base.bodyIdA = first;
    joint.base.bodyIdB = second;
    joint.base.localFrameA.p = on_first;
    joint.base.localFrameB.p = on_second;
  } else {
    joint.bodyIdA = first;
    joint.bodyIdB = second;
    joint.localAnchorA = on_first;
    joint.localAnchorB = on_second;
  }
  return joint;
}

class Box2d3 final : public Simulation {
 public:
  explicit Box2d3(const Workload& scene)
      : world_(create_world(scene.world)),
        step_duration_(1 / scene.world.hz),
        material_(scene.world.material) {
    for (const ObstacleOptions& obstacle : scenery(scene)) add(obstacle);
    for (const CircleOptions& circle : scene.circles) add(circle);
    for (const BodyOptions& body : scene.bodies) add(body);
    const b2BodyId ground = add_body(b2_staticBody, {}, {}, 0);
    for (const Joining& joint : scene.joints) add(joint, ground);
  }
  ~Box2d3() override { b2DestroyWorld(world_); }

  void step() override { b2World_Step(world_, step_duration_, substeps); }
  void spawn(const CircleOptions& circle) override { add(circle); }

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

  [[nodiscard]] std::vector<Body> bodies() const override {
    std::vector<Body> bodies;
    for (const auto& [body, parts] : solids_) {
      const b2Rot heading = b2Body_GetRotation(body);
      // b2Rot_GetAngle is approximate, by enough to show as overlap.
      bodies.push_back({.position = from_box2d(b2Body_GetPosition(body)),
                        .parts = parts,
                        .angle = std::atan2(heading.s, heading.c)});
    }
    return bodies;
  }

 private:
  struct Solid {
    b2BodyId body;
    std::vector<Part> parts;
  };

  struct Ball {
    b2BodyId body;
    float radius;
  };

  [[nodiscard]] b2BodyId add_body(b2BodyType type, Vec2 position, Vec2 velocity, float spin,
                                  float angle = 0) const {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = type;
    body.position = {position.x, position.y};
    body.rotation = {std::cos(angle), std::sin(angle)};
    body.linearVelocity = to_box2d(velocity);
    body.angularVelocity = spin;
    return b2CreateBody(world_, &body);
  }

  void add(const ObstacleOptions& obstacle) const {
    const b2BodyId body = add_body(is_driven(obstacle) ? b2_kinematicBody : b2_staticBody,
                                   center_of(obstacle.shape), obstacle.velocity, obstacle.spin);
    const b2ShapeDef shape = made_of(obstacle.material.value_or(material_));
    visit_plain(centered(obstacle.shape),
                [&](const auto& outline) { attach(body, shape, outline); });
  }

  void add(const CircleOptions& circle) {
    const b2BodyId body = add_body(b2_dynamicBody, circle.position, circle.velocity, circle.spin);
    b2ShapeDef shape = made_of(circle.material.value_or(material_));
    shape.density = circle.density;
    attach(body, shape, Disc{.radius = circle.radius});
    balls_.push_back({body, circle.radius});
  }

  void add(const BodyOptions& solid) {
    const b2BodyId body =
        add_body(b2_dynamicBody, solid.position, solid.velocity, solid.spin, solid.angle);
    b2ShapeDef shape = made_of(solid.material.value_or(material_));
    shape.density = solid.density;
    if (solid.filter.mask == 0) shape.filter.maskBits = 0;
    solids_.push_back({body, parts_of(solid)});
    for (const Part& part : solids_.back().parts) {
      visit_plain(part.shape, [&](const auto& outline) { attach(body, shape, outline); });
    }
  }

  /// Box2D counts angles from its first body to its second, which is from `b` to `a`.
  void add(const Joining& joint, b2BodyId ground) const {
    const b2BodyId first = joint.b ? solids_[*joint.b].body : ground;
    const b2BodyId second = solids_[joint.a].body;
    const JointOptions& options = joint.options;
    if (options.type == JointType::weld) {
      const b2WeldJointDef weld = between(b2DefaultWeldJointDef(), first, second, options.point);
      b2CreateWeldJoint(world_, &weld);
    } else {
      const b2RevoluteJointDef hinge = with_limits_and_motor(
          between(b2DefaultRevoluteJointDef(), first, second, options.point), options);
      b2CreateRevoluteJoint(world_, &hinge);
    }
  }

  b2WorldId world_;
  float step_duration_;
  Material material_;
  std::vector<Ball> balls_;
  std::vector<Solid> solids_;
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
