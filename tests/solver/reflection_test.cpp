#include "reflection.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>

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

/// Five discs that each touch a sixth and close on it, to part at this share of their speed.
Reflection random_cluster(bench::Random& random, float restitution) {
  Reflection problem;
  problem.strikers.push_back(random_striker(random));
  for (std::uint32_t b = 1; b <= 5; ++b) {
    problem.strikers.push_back(random_striker(random));
    const Vec2 closing = problem.strikers[0].velocity - problem.strikers[b].velocity;
    Vec2 normal = rounded(direction(random.uniform(-4, 4)));
    if (dot(closing, normal) < 0) normal = -normal;
    problem.rows.push_back({0, b, normal, restitution * dot(closing, normal)});
  }
  return problem;
}

TEST(Reflection, KeepsMomentumAndGainsNoEnergy) {
  bench::Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    Reflection problem = random_cluster(random, trial % 2 == 0 ? 1 : random.uniform(0, 1));
    ASSERT_TRUE(problem.solve());
    Vec2 momentum_gained;
    float before = 0;
    float after = 0;
    for (std::size_t i = 0; i < problem.strikers.size(); ++i) {
      Striker disc = problem.strikers[i];
      before += energy(disc, {}) / disc.inverse_mass;
      disc.velocity += problem.jolts()[i].velocity;
      disc.rim_speed += problem.jolts()[i].rim_speed;
      after += energy(disc, {}) / disc.inverse_mass;
      momentum_gained += problem.jolts()[i].velocity / disc.inverse_mass;
    }
    ASSERT_LT(length(momentum_gained), 1e-4F) << "trial " << trial;
    ASSERT_LE(after, before * 1.00001F) << "trial " << trial;
  }
}

TEST(Reflection, HasNoAnswerForADiscBetweenWallsThatClose) {
  Reflection problem;
  problem.strikers = {{.radius = 1, .inverse_mass = 1}, {.velocity = {1, 0}}, {}};
  problem.rows = {{0, 1, {-1, 0}}, {0, 2, {1, 0}}};
  EXPECT_FALSE(problem.solve());
}

}  // namespace
}  // namespace cairn::test
