#include "impulse.hpp"

#include <gtest/gtest.h>

#include "angles.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Two solid discs that touch at the origin.
struct Pair {
  Striker a;
  Striker b;
  Vec2 normal{1, 0};

  [[nodiscard]] float closing_speed() const { return dot(a.velocity - b.velocity, normal); }

  [[nodiscard]] Pair struck(float restitution) const {
    const auto [on_a, on_b] = strike(a, b, normal, closing_speed() * (1 + restitution));
    Pair after = *this;
    after.a.velocity += on_a.velocity;
    after.a.rim_speed += on_a.rim_speed;
    after.b.velocity += on_b.velocity;
    after.b.rim_speed += on_b.rim_speed;
    return after;
  }

  /// The sum over both discs of mass × `per_mass(disc, centre)`.
  [[nodiscard]] float total(auto per_mass) const {
    return per_mass(a, normal * -a.radius) / a.inverse_mass +
           per_mass(b, normal * b.radius) / b.inverse_mass;
  }
};

// A disc's moment of inertia is mass × radius² / 2.

float momentum_x(const Striker& disc, Vec2 /*center*/) { return disc.velocity.x; }
float momentum_y(const Striker& disc, Vec2 /*center*/) { return disc.velocity.y; }
float angular_momentum(const Striker& disc, Vec2 center) {
  return cross(center, disc.velocity) + disc.radius * disc.rim_speed / 2;
}
float energy(const Striker& disc, Vec2 /*center*/) {
  return dot(disc.velocity, disc.velocity) / 2 + disc.rim_speed * disc.rim_speed / 4;
}

Striker random_striker(bench::Random& random) {
  Striker disc{};
  disc.velocity = {random.uniform(-5, 5), random.uniform(-5, 5)};
  disc.rim_speed = random.uniform(-5, 5);
  disc.radius = random.uniform(0.1F, 2);
  disc.inverse_mass = random.uniform(0.2F, 20);
  disc.finish.friction = random.uniform(0, 2);
  disc.finish.rolling_resistance = random.uniform(0, 0.5F);
  return disc;
}

Pair random_closing_pair(bench::Random& random) {
  Pair pair{random_striker(random), random_striker(random),
            rounded(direction(random.uniform(-4, 4)))};
  if (pair.closing_speed() < 0) pair.normal = -pair.normal;
  return pair;
}

TEST(Strike, KeepsMomentumAndAngularMomentumAndPartsAtTheSpeedAsked) {
  bench::Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const Pair before = random_closing_pair(random);
    const float restitution = random.uniform(0, 1);
    const Pair after = before.struck(restitution);
    for (const auto kept : {momentum_x, momentum_y, angular_momentum}) {
      ASSERT_NEAR(after.total(kept), before.total(kept), 1e-4) << "trial " << trial;
    }
    ASSERT_NEAR(after.closing_speed(), -restitution * before.closing_speed(), 1e-4);
  }
}

TEST(Strike, GainsNoEnergyEvenAtFullRestitution) {
  bench::Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const Pair before = random_closing_pair(random);
    ASSERT_LE(before.struck(1).total(energy), before.total(energy) * 1.00001F) << "trial " << trial;
  }
}

TEST(Strike, ARoughWallLeavesADiscRollingAtTwoThirdsOfItsSpeed) {
  Pair pair{};
  pair.a.radius = pair.b.radius = 1;
  pair.a.finish.friction = pair.b.finish.friction = 1;
  pair.a.finish.rolling_resistance = pair.b.finish.rolling_resistance = 0;
  pair.a.inverse_mass = 1;
  pair.a.velocity = {10, 3};

  const Pair after = pair.struck(0);
  EXPECT_FLOAT_EQ(after.a.velocity.y, 2);
  EXPECT_FLOAT_EQ(after.a.rim_speed, -2);
  EXPECT_EQ(after.b.velocity, Vec2{});
}

}  // namespace
}  // namespace cairn::test
