// The scenes on Box2D 2.4. Whatever a scene does not set keeps Box2D's default.
#include "peers/peers.hpp"

#ifdef CAIRN_PEER_VERSION

// Not <box2d/box2d.h>, which version 3 also has and may have put earlier on the include path.
#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <cmath>
#include <variant>
#include <vector>

#include "peers/scenery.hpp"

namespace cairn::bench {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

b2Vec2 to_box2d(Vec2 v) { return {v.x, v.y}; }
Vec2 from_box2d(b2Vec2 v) { return {v.x, v.y}; }

b2FixtureDef made_of(const std::optional<Material>& own, const WorldOptions& world) {
  const Material material = own.value_or(world.material);
  b2FixtureDef fixture;
  fixture.friction = material.friction;
  fixture.restitution = material.restitution;
  fixture.restitutionThreshold = world.impact_velocity.value_or(fixture.restitutionThreshold);
  return fixture;
}

void attach_shape(b2Body& body, b2FixtureDef fixture, const b2Shape& shape) {
  fixture.shape = &shape;
  body.CreateFixture(&fixture);
}

void attach_circle(b2Body& body, const b2FixtureDef& fixture, Vec2 offset, float radius) {
  b2CircleShape circle;
  circle.m_p = to_box2d(offset);
  circle.m_radius = radius;
  attach_shape(body, fixture, circle);
}

// Each of these attaches an outline to a body that is at the outline's centre.

void attach(b2Body& body, const b2FixtureDef& fixture, const Disc& disc) {
  attach_circle(body, fixture, {}, disc.radius);
}

void attach(b2Body& body, const b2FixtureDef& fixture, const Box& box) {
  const Vec2 half = (box.max - box.min) / 2;
  b2PolygonShape polygon;
  polygon.SetAsBox(half.x, half.y);
  attach_shape(body, fixture, polygon);
}

// There are no capsules, so a bar joins two circles.
void attach(b2Body& body, const b2FixtureDef& fixture, const Segment& segment) {
  const Vec2 half = (segment.to - segment.from) / 2;
  b2PolygonShape bar;
  bar.SetAsBox(length(half), segment.radius, {0, 0}, std::atan2(half.y, half.x));
  attach_shape(body, fixture, bar);
  attach_circle(body, fixture, -half, segment.radius);
  attach_circle(body, fixture, half, segment.radius);
}

class Box2d2 final : public Simulation {
 public:
  explicit Box2d2(const Workload& scene)
      : world_(to_box2d(scene.world.gravity)), step_duration_(1 / scene.world.hz) {
    world_.SetAllowSleeping(scene.world.sleep);
    for (const ObstacleOptions& obstacle : scenery(scene)) add(obstacle, scene.world);
    for (const CircleOptions& circle : scene.circles) add(circle, scene.world);
  }

  void step() override { world_.Step(step_duration_, velocity_iterations, position_iterations); }

  [[nodiscard]] std::vector<Circle> circles() const override {
    std::vector<Circle> circles;
    for (const b2Body* body : balls_) {
      circles.push_back({.position = from_box2d(body->GetPosition()),
                         .radius = body->GetFixtureList()->GetShape()->m_radius,
                         .velocity = from_box2d(body->GetLinearVelocity()),
                         .spin = body->GetAngularVelocity(),
                         .mass = body->GetMass()});
    }
    return circles;
  }

 private:
  b2Body& add_body(b2BodyType type, Vec2 position, Vec2 velocity, float spin) {
    b2BodyDef body;
    body.type = type;
    body.position = to_box2d(position);
    body.linearVelocity = to_box2d(velocity);
    body.angularVelocity = spin;
    return *world_.CreateBody(&body);
  }

  void add(const ObstacleOptions& obstacle, const WorldOptions& options) {
    b2Body& body = add_body(is_driven(obstacle) ? b2_kinematicBody : b2_staticBody,
                            center_of(obstacle.shape), obstacle.velocity, obstacle.spin);
    const b2FixtureDef fixture = made_of(obstacle.material, options);
    visit_plain(obstacle.shape, [&](const auto& outline) { attach(body, fixture, outline); });
  }

  void add(const CircleOptions& circle, const WorldOptions& options) {
    b2Body& body = add_body(b2_dynamicBody, circle.position, circle.velocity, circle.spin);
    b2FixtureDef fixture = made_of(circle.material, options);
    fixture.density = circle.density;
    attach_circle(body, fixture, {}, circle.radius);
    balls_.push_back(&body);
  }

  b2World world_;
  float step_duration_;
  std::vector<const b2Body*> balls_;
};

}  // namespace

std::optional<Engine> box2d_2() {
  return Engine{.key = "box2d-2",
                .name = "Box2D " CAIRN_PEER_VERSION,
                .settings = "its defaults, 8 and 3 iterations, and no rolling resistance",
                .start = simulate<Box2d2>};
}

}  // namespace cairn::bench

#else

std::optional<cairn::bench::Engine> cairn::bench::box2d_2() { return std::nullopt; }

#endif
