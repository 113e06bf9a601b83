#include "support/digest.hpp"

#include <bit>
#include <cmath>

namespace cairn::test {

void Digest::add_word(std::uint64_t word) {
  bits_ = (std::rotl(bits_, 29) + word + 1) * 0x9E37'79B9'7F4A'7C15;
}

void Digest::add(float value) {
  finite_ = finite_ && std::isfinite(value);
  add(std::bit_cast<std::uint32_t>(value));
}

void Digest::add(double value) {
  finite_ = finite_ && std::isfinite(value);
  add(std::bit_cast<std::uint64_t>(value));
}

void Digest::add(Vec2 v) { (*this)(v.x, v.y); }
void Digest::add(Bounds bounds) { (*this)(bounds.min, bounds.max); }
void Digest::add(Walls walls) { (*this)(walls.left, walls.right, walls.bottom, walls.top); }
// The sentence is for people, and may be reworded.
void Digest::add(const Error& error) { add(error.code); }
void Digest::add(CircleId id) { (*this)(id.index, id.generation); }
void Digest::add(ObstacleId id) { (*this)(id.index, id.generation); }
void Digest::add(JointId id) { (*this)(id.index, id.generation); }
void Digest::add(LinkId id) { (*this)(id.index, id.generation); }
void Digest::add(Filter filter) { (*this)(filter.layers, filter.mask); }

void Digest::add(Material material) {
  (*this)(material.restitution, material.friction, material.rolling_resistance, material.absorbs);
}

void Digest::add(const Circle& circle) {
  (*this)(circle.id, circle.position, circle.radius, circle.velocity, circle.angle, circle.spin,
          circle.density, circle.mass, circle.kind, circle.material, circle.asleep, circle.filter,
          circle.user, circle.gravity_scale, circle.drag, circle.lock_rotation,
          circle.report_contacts, circle.roll);
}

// A rounding of 0 adds nothing, nor does a lack of bodies or of joints: the golden lines of scenes
// that have none of them depend on that.
void Digest::add(Box box) {
  (*this)(box.min, box.max);
  if (box.radius != 0) add(box.radius);
}

void Digest::add(const Polygon& polygon) {
  add(polygon.points);
  if (polygon.radius != 0) add(polygon.radius);
}

void Digest::add(Segment segment) { (*this)(segment.from, segment.to, segment.radius); }
void Digest::add(Disc disc) { (*this)(disc.center, disc.radius); }
void Digest::add(const Chain& chain) { (*this)(chain.points, chain.radius, chain.loop); }
void Digest::add(Arc arc) { (*this)(arc.center, arc.radius, arc.from, arc.to, arc.thickness); }
void Digest::add(const Part& part) { (*this)(part.shape, part.density, part.material); }

void Digest::add(const Body& body) {
  (*this)(body.id, body.position, body.parts, body.center, body.velocity, body.angle, body.spin,
          body.density, body.mass, body.inertia, body.kind, body.material, body.asleep, body.filter,
          body.user, body.gravity_scale, body.drag, body.lock_rotation, body.report_contacts);
}

void Digest::add(const Obstacle& obstacle) {
  (*this)(obstacle.id, obstacle.shape, obstacle.position, obstacle.angle, obstacle.velocity,
          obstacle.spin, obstacle.material, obstacle.pivot, obstacle.one_way, obstacle.sensor,
          obstacle.filter, obstacle.user, obstacle.surface_speed, obstacle.kick, obstacle.field);
}

void Digest::add(const Field& field) {
  (*this)(field.gravity, field.attraction, field.falloff, field.drag, field.wind, field.density,
          field.sliding_friction, field.rolling_friction);
}

void Digest::add(JointLimits limits) { (*this)(limits.low, limits.high); }
void Digest::add(const Motor& motor) { (*this)(motor.speed, motor.strength); }
void Digest::add(Spring spring) { (*this)(spring.frequency, spring.damping); }

void Digest::add(const Joint& joint) {
  (*this)(joint.id, joint.type, joint.a, joint.b, joint.point, joint.b_point, joint.axis,
          joint.limits, joint.motor, joint.spring, joint.break_force, joint.break_torque,
          joint.collide, joint.user, joint.angle, joint.travel, joint.force, joint.torque,
          joint.jammed);
}

void Digest::add(const Link& link) {
  (*this)(link.id, link.type, link.a, link.b, link.length, link.frequency, link.damping, link.user,
          link.tension, link.a_point, link.b_point, link.jammed);
}

void Digest::add(const Impact& impact) {
  (*this)(impact.circle, impact.other, impact.speed, impact.point, impact.normal);
}

void Digest::add(const Contact& contact) {
  (*this)(contact.circle, contact.other, contact.point, contact.normal, contact.force);
}

void Digest::add(const Touch& touch) { (*this)(touch.circle, touch.other); }
void Digest::add(Visit visit) { (*this)(visit.sensor, visit.circle); }
void Digest::add(const Merge& merge) { (*this)(merge.first, merge.second, merge.child); }
void Digest::add(const Refusal& refusal) { (*this)(refusal.first, refusal.second, refusal.error); }

void Digest::add(const Events& events) {
  (*this)(events.impacts, events.merges, events.refusals, events.slept, events.woke, events.began,
          events.ended, events.entered, events.left, events.lost);
  if (!events.broke.empty()) add(events.broke);
}

void Digest::add(const CastHit& hit) {
  (*this)(hit.other, hit.fraction, hit.position, hit.point, hit.normal, hit.velocity);
}

void Digest::add(const Ground& ground) {
  (*this)(ground.other, ground.point, ground.normal, ground.velocity);
}

void Digest::add(const ShotImpact& impact) { (*this)(impact.step, impact.impact); }
void Digest::add(const ShotVisit& visit) { (*this)(visit.step, visit.visit); }
void Digest::add(const ShotMerge& merge) { (*this)(merge.step, merge.merge); }

void Digest::add(const Trajectory& trajectory) {
  (*this)(trajectory.path, trajectory.impacts, trajectory.merges, trajectory.entered,
          trajectory.left);
}

std::uint64_t digest_events(const World& world) { return digest(world.events()); }

std::uint64_t digest_contents(const World& world) {
  Digest sum;
  sum(world.circles(), world.obstacles(), world.links(), world.ids(), world.positions(),
      world.radii(), world.angles(), world.kinds(), world.awake_count(), world.step_count(),
      world.gravity(), world.step_duration(), world.bounds(), world.walls());
  if (world.body_count() > 0) {
    sum(world.bodies(), world.body_ids(), world.body_positions(), world.body_angles(),
        world.body_kinds());
  }
  if (const std::vector<Joint> joints = world.joints(); !joints.empty()) sum(joints);
  return sum.value();
}

std::uint64_t digest_contacts(const World& world) {
  Digest sum;
  for (const std::span<const BodyId> ids : {world.ids(), world.body_ids()}) {
    const std::size_t stride = ids.size() < 100 ? 1 : ids.size() / 16;
    for (std::size_t i = 0; i < ids.size(); i += stride) sum(world.contacts(ids[i]));
  }
  return sum.value();
}

}  // namespace cairn::test
