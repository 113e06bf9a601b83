#include "cairn/kit/clock.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace cairn::kit {
namespace {

constexpr double longest_frame = 0.25;  // Seconds.
// In steps. Without it, a frame of exactly one step's length could round down to none.
constexpr double allowance = 1e-6;

}  // namespace

FixedClock::FixedClock(float hz) : hz_(hz >= 1 ? std::min(hz, 1000.0F) : 1) {}

int FixedClock::advance(double seconds) {
  if (!(seconds > 0)) return 0;
  owed_ += std::min(seconds, longest_frame) * hz_;
  const double due = std::floor(owed_ + allowance);
  owed_ = std::max(owed_ - due, 0.0);
  return static_cast<int>(due);
}

void Motion::remember(const World& world) {
  const auto ids = world.ids();
  const auto positions = world.positions();
  const auto angles = world.angles();
  poses_.clear();
  for (std::size_t i = 0; i < ids.size(); ++i) keep({ids[i], positions[i], angles[i]});
  for (const BodyId id : world.body_ids()) {
    const Circle body = world.circle(id).value();
    keep({id, body.position, body.angle});
  }
}

void Motion::keep(const Pose& pose) {
  if (pose.id.index >= poses_.size()) poses_.resize(pose.id.index + 1);
  poses_[pose.id.index] = pose;
}

void Motion::forget(CircleId id) {
  if (id.index < poses_.size() && poses_[id.index].id == id) poses_[id.index] = {};
}

std::optional<CircleShape> Motion::circle(const World& world, CircleId id, float blend) const {
  if (!world.contains(id)) return std::nullopt;
  const Circle now = world.circle(id).value();
  CircleShape shape{.position = now.position, .radius = now.radius, .angle = now.angle};
  if (id.index < poses_.size() && poses_[id.index].id == id) {
    const Pose& before = poses_[id.index];
    const float turn = std::remainder(before.angle - now.angle, 2 * std::numbers::pi_v<float>);
    shape.position = blended(before.position, now.position, blend);
    shape.angle += turn * (1 - blend);
  }
  return shape;
}

std::optional<Body> Motion::body(const World& world, BodyId id, float blend) const {
  const std::optional<CircleShape> pose = circle(world, id, blend);
  if (!pose) return std::nullopt;
  Body body = world.body(id).value();
  const Vec2 arm = body.position - body.center;
  const float turn = pose->angle - body.angle;
  // As a change, so that a body at rest keeps its very bits.
  body.position +=
      (pose->position - body.center) + arm * (cosine(turn) - 1) + perpendicular(arm) * sine(turn);
  body.center = pose->position;
  body.angle = pose->angle;
  return body;
}

}  // namespace cairn::kit
