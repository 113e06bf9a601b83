// What the pure rules promise for any input.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cairn/rules.hpp"
#include "support/generators.hpp"

namespace cairn::test {
namespace {

Entity any_entity(float reach) { return {any_vector(reach), any_vector(50), any_number(2, 5)}; }

BounceRule any_passive_rule() { return {any_number(0, 1), any_number(0, 30)}; }

/// A finite number of either sign, from among those most likely to overflow, underflow or cancel.
float extreme() {
  using Limits = std::numeric_limits<float>;
  const float size = *rc::gen::element(0.0F, Limits::denorm_min(), Limits::min(), 1e-20F, 1.0F,
                                       1e20F, Limits::max());
  return *rc::gen::element(size, -size);
}

Vec2 extreme_vector() { return {extreme(), extreme()}; }

Entity extreme_entity() { return {extreme_vector(), extreme_vector(), extreme(), 0, extreme()}; }

bool has_nan(Entity entity) {
  const auto numbers = {entity.position.x, entity.position.y, entity.velocity.x,
                        entity.velocity.y, entity.radius,     entity.resting_time};
  return std::ranges::any_of(numbers, [](float number) { return std::isnan(number); });
}

float mass(Entity entity) { return entity.radius * entity.radius; }

float energy(Entity entity) { return mass(entity) * dot(entity.velocity, entity.velocity) / 2; }

RC_GTEST_PROP(AnyRebound, IsNoFasterThanItsImpactAndGrowsWithIt, ()) {
  const BounceRule rule = any_passive_rule();
  const float speed = any_number(0, 40);
  RC_ASSERT(rebound(speed, rule) <= speed);
  RC_ASSERT(rebound(speed, rule) <= rebound(speed + any_number(0, 1), rule));
}

RC_GTEST_PROP(AnyBounce, EndsInsideTheWallsAndNoFaster, ()) {
  constexpr Bounds bounds{{-10, -10}, {10, 10}};
  const Entity before = any_entity(20);
  const Entity after = bounce(before, bounds, any_passive_rule());
  RC_ASSERT(std::abs(after.position.x) <= 10 - after.radius);
  RC_ASSERT(std::abs(after.position.y) <= 10 - after.radius);
  RC_ASSERT(energy(after) <= energy(before));
  RC_ASSERT(bounce(after, bounds) == after);
}

RC_GTEST_PROP(AnyBounce, AgreesWithClampXHoweverNarrowTheBox, ()) {
  const Bounds bounds{{0, 0}, {any_number(0, 20), 20}};
  const Entity entity = any_entity(20);
  RC_ASSERT(bounce(entity, bounds).position.x == clamp_x(entity.position.x, entity.radius, bounds));
}

RC_GTEST_PROP(AnyOverlappingPair, EndsTouchingAboutTheSameCentreOfMass, ()) {
  const Entity a = any_entity(1);
  const Entity b = any_entity(1);
  const auto [new_a, new_b] = resolve(a, b);
  const Vec2 shift =
      mass(a) * (new_a.position - a.position) + mass(b) * (new_b.position - b.position);
  RC_ASSERT(std::abs(overlap(new_a, new_b)) < 1e-5F);
  RC_ASSERT(length(shift) < 1e-4F);
}

RC_GTEST_PROP(AnyOverlappingPair, KeepsItsMomentumAndGainsNoEnergy, ()) {
  const Entity a = any_entity(1);
  const Entity b = any_entity(1);
  const auto [new_a, new_b] = resolve(a, b, any_passive_rule());
  const Vec2 gained =
      mass(a) * (new_a.velocity - a.velocity) + mass(b) * (new_b.velocity - b.velocity);
  RC_ASSERT(length(gained) < 1e-3F);
  RC_ASSERT(energy(new_a) + energy(new_b) <= (energy(a) + energy(b)) * 1.00001F);
}

RC_GTEST_PROP(AnyOverlappingPair, PartsAtTheReboundOfItsClosingSpeed, ()) {
  const Entity a = any_entity(1);
  const Entity b = any_entity(1);
  RC_PRE(a.position != b.position);
  const Vec2 normal = (b.position - a.position) / length(b.position - a.position);
  const float closing = dot(a.velocity - b.velocity, normal);
  const auto [new_a, new_b] = resolve(a, b);

  const float expected = closing > 0 ? 0.1F * closing * std::min(1.0F, closing / 15) : -closing;
  RC_ASSERT(std::abs(dot(new_b.velocity - new_a.velocity, normal) - expected) < 1e-4F);
}

RC_GTEST_PROP(AnyPixel, MapsBackToItsShareOfTheCanvas, ()) {
  const Vec2 corner = any_vector(100);
  const Bounds bounds{corner, corner + Vec2{any_number(10, 100), any_number(10, 100)}};
  const float size = any_number(100, 2000);
  const float share = any_number(-1, 2);
  const float x = x_from_canvas_pixel(share * size, size, bounds);
  const float y = y_from_canvas_pixel(share * size, size, bounds);
  RC_ASSERT(std::abs(x_fraction(x, bounds) - share) < 1e-5F);
  RC_ASSERT(std::abs(y_fraction_from_top(y, bounds) - share) < 1e-5F);
}

// The faults sought here need several extremes at once, so each trial makes many attempts.
constexpr int attempts = 50;

RC_GTEST_PROP(AnyFiniteInput, GivesAPairNoNaN, ()) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Entity a = extreme_entity();
    const Entity b = extreme_entity();
    const auto [new_a, new_b] = resolve(a, b, {extreme(), extreme()});
    RC_ASSERT_FALSE(has_nan(new_a) || has_nan(new_b));
    RC_ASSERT_FALSE(has_nan(merge(a, b, 0, extreme())));
    RC_ASSERT(std::isfinite(overlap(a, b)));
  }
}

RC_GTEST_PROP(AnyFiniteInput, GivesOneCircleNoNaN, ()) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Entity entity = extreme_entity();
    const Bounds bounds{extreme_vector(), extreme_vector()};
    const SettleRule rule{extreme(), extreme(), extreme(), extreme()};
    RC_ASSERT_FALSE(has_nan(bounce(entity, bounds, {extreme(), extreme()})));
    RC_ASSERT_FALSE(has_nan(integrate(entity, extreme_vector(), extreme())));
    RC_ASSERT_FALSE(has_nan(settle(entity, extreme(), rule)));
  }
}

RC_GTEST_PROP(AnyFiniteInput, GivesFiniteScreenCoordinates, ()) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Bounds bounds{extreme_vector(), extreme_vector()};
    RC_ASSERT(std::isfinite(x_from_canvas_pixel(extreme(), extreme(), bounds)));
    RC_ASSERT(std::isfinite(y_from_canvas_pixel(extreme(), extreme(), bounds)));
    RC_ASSERT(std::isfinite(x_fraction(extreme(), bounds)));
    RC_ASSERT(std::isfinite(y_fraction_from_top(extreme(), bounds)));
  }
}

}  // namespace
}  // namespace cairn::test
