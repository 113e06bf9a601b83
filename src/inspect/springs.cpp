// A spring of frequency f has the stiffness (2πf)² m, where m is the mass that it moves. For a
// coordinate with the Jacobian J, 1 / m = |J M^-½|², once J M^-½ has lost its share along each
// coordinate that the joint keeps fixed.
#include "springs.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <numeric>
#include <variant>

#include "bodies.hpp"
#include "outline.hpp"

namespace cairn::inspect {
namespace {

/// J M^-½: x, y and angle of one end, and then of the other.
using Row = std::array<double, 6>;

/// A body that is held at a point. The default is the world, which nothing moves.
struct End {
  End() = default;
  End(const World& world, BodyId id, Vec2 point) {
    const Circle circle = world.circle(id).value();
    arm = point - circle.position;
    moving = 1 / std::sqrt(double{circle.mass});
    if (!circle.lock_rotation) turning = 1 / std::sqrt(inertia_of(world, circle));
  }

  Vec2 arm{};
  double moving = 0;
  double turning = 0;
};

Row along(Vec2 way, const End& a, const End& b) {
  return {way.x * a.moving, way.y * a.moving, cross(a.arm, way) * a.turning,
          way.x * b.moving, way.y * b.moving, cross(b.arm, way) * b.turning};
}

double product(const Row& a, const Row& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Row without(Row row, const Row& fixed) {
  const double weight = product(fixed, fixed);
  const double share = weight > 0 ? product(row, fixed) / weight : 0;
  for (std::size_t i = 0; i < row.size(); ++i) row[i] -= share * fixed[i];
  return row;
}

Row without(const Row& row, const Row& first, const Row& second) {
  return without(without(row, first), without(second, first));
}

double energy_of(const Row& row, float frequency, float stretch) {
  const double speed = 2 * std::numbers::pi * frequency * stretch;
  const double inverse_mass = product(row, row);
  return inverse_mass > 0 ? speed * speed / inverse_mass / 2 : 0;
}

double energy_in(const World& world, const Link& link) {
  const BodyId* other = std::get_if<BodyId>(&link.b);
  const End a(world, link.a, link.a_point);
  const End b = other != nullptr ? End(world, *other, link.b_point) : End();
  const Vec2 span = link.a_point - link.b_point;
  const Vec2 way = span != Vec2{} ? direction_of(span) : Vec2{1, 0};
  return energy_of(along(way, a, b), link.frequency, length(span) - link.length);
}

double energy_in(const World& world, const Joint& joint, float frequency) {
  const End a(world, joint.a, joint.point);
  const End b = joint.b ? End(world, *joint.b, joint.point) : End();
  const Row turn{0, 0, a.turning, 0, 0, b.turning};
  const Row travel = along(joint.axis, a, b);
  const Row across = along(perpendicular(joint.axis), a, b);
  if (joint.type == JointType::hinge) {
    return energy_of(without(turn, travel, across), frequency, joint.angle);
  }
  const Row free =
      joint.type == JointType::slider ? without(travel, across, turn) : without(travel, across);
  return energy_of(free, frequency, joint.travel);
}

}  // namespace

double energy_in_springs(const World& world) {
  double sum = 0;
  for (const Link& link : world.links()) {
    if (link.type == LinkType::spring) sum += energy_in(world, link);
  }
  for (const Joint& joint : world.joints()) {
    if (joint.spring) sum += energy_in(world, joint, joint.spring->frequency);
  }
  return sum;
}

}  // namespace cairn::inspect
