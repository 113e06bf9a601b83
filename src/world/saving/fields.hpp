// The fields of plain values, in the order in which a saved file holds them. Those of the world's
// part cannot change without a new format version.
#pragma once

#include "archive.hpp"
#include "contents/contents.hpp"

namespace cairn {

// ---- The world's part

constexpr Wall last_of(Wall /*any*/) { return Wall::open; }
constexpr Side last_of(Side /*any*/) { return Side::top; }
constexpr LinkType last_of(LinkType /*any*/) { return LinkType::spring; }
constexpr Errand last_of(Errand /*any*/) { return Errand::arrived; }
constexpr Entry last_of(Entry /*any*/) { return Entry::dropping; }

void fields(Of<Vec2> auto& v, auto& archive) { archive(v.x, v.y); }
void fields(Of<Precise2> auto& v, auto& archive) { archive(v.x, v.y); }
void fields(Of<Bounds> auto& v, auto& archive) { archive(v.min, v.max); }
void fields(Of<Walls> auto& v, auto& archive) { archive(v.left, v.right, v.bottom, v.top); }
void fields(Of<Filter> auto& v, auto& archive) { archive(v.layers, v.mask); }
void fields(Of<Pose> auto& v, auto& archive) { archive(v.position, v.angle); }
void fields(Of<CircleId> auto& v, auto& archive) { archive(v.index, v.generation); }
void fields(Of<ObstacleId> auto& v, auto& archive) { archive(v.index, v.generation); }
void fields(Of<Visit> auto& v, auto& archive) { archive(v.sensor, v.circle); }
void fields(Of<Touch> auto& v, auto& archive) { archive(v.circle, v.other); }
void fields(Of<Box> auto& v, auto& archive) { archive(v.min, v.max); }
void fields(Of<Segment> auto& v, auto& archive) { archive(v.from, v.to, v.radius); }
void fields(Of<Disc> auto& v, auto& archive) { archive(v.center, v.radius); }
void fields(Of<Polygon> auto& v, auto& archive) { archive(v.points); }
void fields(Of<Chain> auto& v, auto& archive) { archive(v.points, v.radius, v.loop); }

void fields(Of<Material> auto& v, auto& archive) {
  archive(v.restitution, v.friction, v.rolling_resistance, v.absorbs);
}

void fields(Of<Settings> auto& v, auto& archive) {
  archive(v.gravity, v.step_duration, v.impact_velocity, v.material, v.sleep);
}

void fields(Of<Traits> auto& v, auto& archive) {
  archive(v.filter, v.user, v.gravity_scale, v.drag, v.force, v.torque, v.lock_rotation,
          v.report_contacts);
}

void fields(Of<ObstacleRecord> auto& v, auto& archive) {
  archive(v.shape, v.has_own_pivot, v.pivot, v.is_one_way, v.one_way, v.sensor, v.material,
          v.filter, v.user, v.pose, v.velocity, v.spin, v.errand, v.target);
}

void fields(Of<LinkRecord> auto& v, auto& archive) {
  archive(v.circles[0], v.circles[1], v.point, v.user, v.tie.type, v.tie.length, v.tie.frequency,
          v.tie.damping, v.tie.rest, v.tie.tension, v.tie.force);
}

void fields(Of<Sensed> auto& v, auto& archive) { archive(v.visits, v.touches, v.new_sensors); }

// ---- The solver's part

constexpr Passage last_of(Passage /*any*/) { return Passage::dropping; }

void fields(Of<Territory> auto& v, auto& archive) { archive(v.center, v.radius); }
void fields(Of<Form> auto& v, auto& archive) { archive(v.anchor, v.radius, v.inverse_mass); }
void fields(Of<Shift> auto& v, auto& archive) { archive(v.offset, v.rim_turn, v.leash); }
void fields(Of<Motion> auto& v, auto& archive) {
  archive(v.velocity, v.rim_speed, v.gravity_scale);
}
void fields(Of<Ghost> auto& v, auto& archive) {
  archive(v.circle, v.surface, v.generation, v.simple, v.passage);
}
void fields(Of<Arrivals> auto& v, auto& archive) { archive(v.circles, v.contacts, v.substeps); }

void fields(Of<RestWatch> auto& v, auto& archive) {
  archive(v.position, v.angle, v.velocity, v.velocity_change, v.resting_steps, v.steady_steps);
}

void fields(Of<ContactMemory> auto& v, auto& archive) {
  archive(v.impulse, v.friction_impulse, v.rolling_impulse, v.slack, v.pressing_speed);
}

void fields(Of<SleepingContact> auto& v, auto& archive) {
  archive(v.circle, v.other, v.surface, v.generation, v.memory);
}

}  // namespace cairn
