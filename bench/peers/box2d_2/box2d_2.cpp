// The scenes on Box2D 2.4. Whatever a scene does not set keeps Box2D's default.
#include "peers/peers.hpp"

#ifdef CAIRN_PEER_VERSION

// Not <box2d/box2d.h>, which version 3 also has and may have put earlier on the include path.
#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_weld_joint.h>
#include <box2d/b2_world.h>

#include <algorithm>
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

void attach(b2Body& body, const b2FixtureDef& fixture, const Disc& disc) {
  attach_circle(body, fixture, disc.center, disc.radius);
}

void attach(b2Body& body, const b2FixtureDef& fixture, const Box& box) {
  const Vec2 half = (box.max - box.min) / 2;
  b2PolygonShape polygon;
  polygon.SetAsBox(half.x, half.y, to_box2d(box.min + half), 0);
  attach_shape(body, fixture, polygon);
}

// There are no capsules, so a bar joins two circles.
void attach(b2Body& body, const b2FixtureDef& fixture, const Segment& segment) {
  const Vec2 half = (segment.to - segment.from) / 2;
  if (segment.radius == 0) {
    b2EdgeShape hairline;
    hairline.SetTwoSided(to_box2d(segment.from), to_box2d(segment.to));
    return attach_shape(body, fixture, hairline);
  }
  b2PolygonShape bar;
  bar.SetAsBox(length(half), segment.radius, to_box2d(segment.from + half),
               std::atan2(half.y, half.x));
  attach_shape(body, fixture, bar);
  attach_circle(body, fixture, segment.from, segment.radius);
  attach_circle(body, fixture, segment.to, segment.radius);
}

void attach(b2Body& body, const b2FixtureDef& fixture, const Polygon& outline) {
  std::vector<b2Vec2> points(outline.points.size());
  std::ranges::transform(outline.points, points.begin(), to_box2d);
  b2PolygonShape polygon;
  polygon.Set(points.data(), static_cast<int>(points.size()));
  attach_shape(body, fixture, polygon);
}

class Box2d2 final : public Simulation {
 public:
  explicit Box2d2(const Workload& scene)
      : world_(to_box2d(scene.world.gravity)), options_(scene.world) {
    world_.SetAllowSleeping(scene.world.sleep);
    for (const ObstacleOptions& obstacle : scenery(scene)) add(obstacle);
    for (const CircleOptions& circle : scene.circles) add(circle);
    for (const BodyOptions& body : scene.bodies) add(body);
    b2Body& ground = add_body(b2_staticBody, {}, {}, 0);
    for (const Joining& joint : scene.joints) add(joint, ground);
  }

  void step() override { world_.Step(1 / options_.hz, velocity_iterations, position_iterations); }
  void spawn(const CircleOptions& circle) override { add(circle); }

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

  [[nodiscard]] std::vector<Body> bodies() const override {
    std::vector<Body> bodies;
    for (const auto& [body, parts] : solids_) {
      bodies.push_back(
          {.position = from_box2d(body->GetPosition()), .parts = parts, .angle = body->GetAngle()});
    }
    return bodies;
  }

 private:
  struct Solid {
    b2Body* body;
    std::vector<Part> parts;
  };

  b2Body& add_body(b2BodyType type, Vec2 position, Vec2 velocity, float spin, float angle = 0) {
    b2BodyDef body;
    body.type = type;
    body.position = to_box2d(position);
    body.angle = angle;
    body.linearVelocity = to_box2d(velocity);
    body.angularVelocity = spin;
    return *world_.CreateBody(&body);
  }

  void add(const ObstacleOptions& obstacle) {
    b2Body& body = add_body(is_driven(obstacle) ? b2_kinematicBody : b2_staticBody,
                            center_of(obstacle.shape), obstacle.velocity, obstacle.spin);
    const b2FixtureDef fixture = made_of(obstacle.material, options_);
    visit_plain(centered(obstacle.shape),
                [&](const auto& outline) { attach(body, fixture, outline); });
  }

  void add(const CircleOptions& circle) {
    b2Body& body = add_body(b2_dynamicBody, circle.position, circle.velocity, circle.spin);
    b2FixtureDef fixture = made_of(circle.material, options_);
    fixture.density = circle.density;
    attach_circle(body, fixture, {}, circle.radius);
    balls_.push_back(&body);
  }

  void add(const BodyOptions& solid) {
    b2Body& body =
        add_body(b2_dynamicBody, solid.position, solid.velocity, solid.spin, solid.angle);
    b2FixtureDef fixture = made_of(solid.material, options_);
    fixture.density = solid.density;
    if (solid.filter.mask == 0) fixture.filter.maskBits = 0;
    solids_.push_back({&body, parts_of(solid)});
    for (const Part& part : solids_.back().parts) {
      visit_plain(part.shape, [&](const auto& outline) { attach(body, fixture, outline); });
    }
  }

  /// Box2D counts angles from its first body to its second, which is from `b` to `a`.
  void add(const Joining& joint, b2Body& ground) {
    const JointOptions& options = joint.options;
    const auto between = [&](auto definition) {
      definition.Initialize(joint.b ? solids_[*joint.b].body : &ground, solids_[joint.a].body,
                            to_box2d(options.point));
      return definition;
    };
    if (options.type == JointType::weld) {
      const b2WeldJointDef weld = between(b2WeldJointDef());
      world_.CreateJoint(&weld);
    } else {
      const b2RevoluteJointDef hinge =
          with_limits_and_motor(between(b2RevoluteJointDef()), options);
      world_.CreateJoint(&hinge);
    }
  }

  b2World world_;
  WorldOptions options_;
  std::vector<const b2Body*> balls_;
  std::vector<Solid> solids_;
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
