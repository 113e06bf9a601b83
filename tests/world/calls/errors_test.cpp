// Bad input gets a named error and leaves the world as it was.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

using enum ErrorCode;

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::array non_finite{std::numeric_limits<float>::quiet_NaN(), infinity, -infinity};

/// Whether a call was refused with this code, and with a field and message that name the culprit.
template <class T>
testing::AssertionResult refused(const Result<T>& result, ErrorCode code,
                                 std::string_view culprit) {
  if (result.ok()) return testing::AssertionFailure() << "the call succeeded";
  const Error& error = result.error();
  const bool explained = !error.field.empty() && error.field.find(culprit) != std::string::npos &&
                         error.message.starts_with(error.field) && error.message != error.field;
  return testing::AssertionResult(error.code == code && explained)
         << name(error.code) << " in '" << error.field << "': " << error.message;
}

TEST(BadOptions, MustBeFinite) {
  for (const float bad : non_finite) {
    EXPECT_TRUE(refused(World::create({.gravity = {0, bad}}), not_finite, "gravity"));
    EXPECT_TRUE(refused(World::create({.bounds = Bounds{{0, 0}, {bad, 1}}}), not_finite, "bounds"));
    EXPECT_TRUE(
        refused(World::create({.material = {.friction = bad}}), not_finite, "material.friction"));
    EXPECT_TRUE(refused(World::create({.hz = bad}), not_finite, "hz"));
    EXPECT_TRUE(refused(World::create({.impact_velocity = bad}), not_finite, "impact_velocity"));
  }
}

TEST(BadOptions, MustBeInRange) {
  EXPECT_TRUE(refused(World::create({.hz = 9.9F}), out_of_range, "hz"));
  EXPECT_TRUE(refused(World::create({.hz = 1001}), out_of_range, "hz"));
  EXPECT_TRUE(refused(World::create({.threads = 0}), out_of_range, "threads"));
  EXPECT_TRUE(refused(World::create({.threads = 257}), out_of_range, "threads"));
  EXPECT_TRUE(refused(World::create({.impact_velocity = -1}), out_of_range, "impact_velocity"));
  EXPECT_TRUE(
      refused(World::create({.bounds = Bounds{{0, 1}, {1, 0}}}), inverted_bounds, "bounds"));
  EXPECT_TRUE(
      refused(World::create({.instruction_set = "abacus"}), unsupported, "instruction_set"));
}

TEST(BadTiers, MustHaveFinitePositiveRadii) {
  EXPECT_TRUE(refused(merge_by_tiers({.radii = {4, 0}}), not_positive, "radii"));
  EXPECT_TRUE(refused(merge_by_tiers({.radii = {infinity, 4}}), not_finite, "radii"));
}

/// A sleeping world, and a twin that is spared the bad calls. The two must stay the same.
struct BadCall : testing::Test {
  static World sleeping_world() {
    World sleeper =
        make_world(room(10, 10, 10), {{.position = {5, 1}}}, {{.shape = Disc{{8, 8}, 1}}});
    EXPECT_TRUE(run_until_at_rest(sleeper, 120));
    return sleeper;
  }

  void TearDown() override {
    EXPECT_EQ(world.hash(), twin.hash());
    EXPECT_TRUE(world.at_rest());
    EXPECT_EQ(world.add({}).value(), twin.add({}).value()) << "a refusal used up a handle";
    run(world, 2);
    run(twin, 2);
    EXPECT_EQ(world.hash(), twin.hash());
  }

  World world = sleeping_world();
  World twin = sleeping_world();
  CircleId ball = oldest(world).id;
  ObstacleId peg = world.obstacles().at(0).id;
};

TEST_F(BadCall, CannotAddACircleThatIsNotFinite) {
  for (const float bad : non_finite) {
    EXPECT_TRUE(refused(world.add({.position = {bad, 0}}), not_finite, "position"));
    EXPECT_TRUE(refused(world.add({.radius = bad}), not_finite, "radius"));
    EXPECT_TRUE(refused(world.add({.velocity = {0, bad}}), not_finite, "velocity"));
    EXPECT_TRUE(refused(world.add({.angle = bad}), not_finite, "angle"));
    EXPECT_TRUE(refused(world.add({.spin = bad}), not_finite, "spin"));
    EXPECT_TRUE(refused(world.add({.density = bad}), not_finite, "density"));
    EXPECT_TRUE(
        refused(world.add({.material = Material{bad}}), not_finite, "material.restitution"));
  }
}

TEST_F(BadCall, CannotAddAnObstacleThatIsNotFinite) {
  for (const float bad : non_finite) {
    EXPECT_TRUE(refused(world.add_obstacle({Box{{0, bad}, {1, 1}}}), not_finite, "min"));
    EXPECT_TRUE(refused(world.add_obstacle({Segment{{}, {bad, 0}}}), not_finite, "to"));
    EXPECT_TRUE(refused(world.add_obstacle({Segment{{}, {1, 0}, bad}}), not_finite, "radius"));
    EXPECT_TRUE(refused(world.add_obstacle({Disc{{bad, 0}, 1}}), not_finite, "center"));
    EXPECT_TRUE(refused(world.add_obstacle({Disc{}, {0, bad}}), not_finite, "velocity"));
    EXPECT_TRUE(refused(world.add_obstacle({Disc{}, {}, bad}), not_finite, "spin"));
  }
}

TEST_F(BadCall, CannotSetAnythingThatIsNotFinite) {
  for (const float bad : non_finite) {
    EXPECT_TRUE(refused(world.set_position(ball, {0, bad}), not_finite, "position"));
    EXPECT_TRUE(refused(world.set_velocity(ball, {bad, 0}), not_finite, "velocity"));
    EXPECT_TRUE(refused(world.set_angle(ball, bad), not_finite, "angle"));
    EXPECT_TRUE(refused(world.set_spin(ball, bad), not_finite, "spin"));
    EXPECT_TRUE(refused(world.set_radius(ball, bad), not_finite, "radius"));
    EXPECT_TRUE(refused(world.push(ball, {bad, 0}), not_finite, "impulse"));
    EXPECT_TRUE(refused(world.drive(peg, {bad, 0}), not_finite, "velocity"));
    EXPECT_TRUE(refused(world.drive(peg, {1, 0}, bad), not_finite, "spin"));
    EXPECT_TRUE(refused(world.set_gravity({bad, 0}), not_finite, "gravity"));
    EXPECT_TRUE(refused(world.set_bounds(Bounds{{bad, 0}, {9, 9}}), not_finite, "bounds"));
  }
}

TEST_F(BadCall, CannotUseARadiusOrDensityThatIsNotAboveZero) {
  for (const float bad : {0.0F, -0.0F, -1.0F}) {
    EXPECT_TRUE(refused(world.add({.radius = bad}), not_positive, "radius"));
    EXPECT_TRUE(refused(world.add({.density = bad}), not_positive, "density"));
    EXPECT_TRUE(refused(world.set_radius(ball, bad), not_positive, "radius"));
    EXPECT_TRUE(refused(world.add_obstacle({Disc{{}, bad}}), not_positive, "radius"));
  }
  EXPECT_EQ(world.add_obstacle({Segment{{}, {1, 0}, -1}}).error().message,
            "shape.radius must be from 0 to 1e+09, not -1");
}

TEST_F(BadCall, CannotUseAMaterialThatWouldAddEnergy) {
  for (const auto& [material, field] :
       {std::pair{Material{.restitution = 1.01F}, "material.restitution"},
        {Material{.restitution = -0.01F}, "material.restitution"},
        {Material{.friction = -0.01F}, "material.friction"},
        {Material{.rolling_resistance = -0.01F}, "material.rolling_resistance"}}) {
    EXPECT_TRUE(refused(World::create({.material = material}), out_of_range, field));
    EXPECT_TRUE(refused(world.add({.material = material}), out_of_range, field));
    EXPECT_TRUE(refused(world.add_obstacle({Disc{}, {}, 0, material}), out_of_range, field));
  }
}

TEST_F(BadCall, CannotMakeAMassOrVelocityThatAFloatCannotHold) {
  EXPECT_TRUE(refused(world.add({.radius = 1e30F}), out_of_range, "radius"));
  EXPECT_TRUE(refused(world.add({.radius = 1e-30F}), out_of_range, "radius"));
  EXPECT_TRUE(refused(world.set_radius(ball, 1e30F), out_of_range, "radius"));
  EXPECT_TRUE(refused(world.push(ball, {3e38F, 3e38F}), out_of_range, "impulse"));
}

TEST_F(BadCall, CannotUseAnInvertedOrEmptyRectangle) {
  for (const Vec2 max : {Vec2{-1, 1}, Vec2{1, -1}, Vec2{0, 1}}) {
    EXPECT_TRUE(refused(world.set_bounds(Bounds{{}, max}), inverted_bounds, "bounds"));
    EXPECT_TRUE(refused(world.add_obstacle({Box{{}, max}}), inverted_bounds, "shape"));
  }
}

TEST_F(BadCall, CannotUseACircleThatIsGoneOrNeverWas) {
  const CircleId gone = world.add({.position = {2, 7}}).value();
  world.remove(gone).value();
  twin.remove(twin.add({.position = {2, 7}}).value()).value();

  for (const CircleId id :
       {gone, CircleId{}, CircleId{gone.index, gone.generation + 1}, CircleId{4'000'000'000, 1}}) {
    SCOPED_TRACE(id);
    EXPECT_FALSE(world.contains(id));
    EXPECT_TRUE(refused(world.circle(id), stale_handle, ""));
    EXPECT_TRUE(refused(world.body(id), stale_handle, ""));
    for (const Status& status :
         {world.remove(id), world.set_position(id, {}), world.set_velocity(id, {}),
          world.set_angle(id, 0), world.set_spin(id, 0), world.set_radius(id, 1),
          world.push(id, {}), world.push(id, {}, {}), world.add_force(id, {}),
          world.drop_through(id), world.set_filter(id, {}), world.set_gravity_scale(id, 1),
          world.set_drag(id, 0), world.set_lock_rotation(id, false),
          world.set_report_contacts(id, false), world.set_user(id, 0),
          world.add_force_at(id, {}, {}), world.add_part(id, {Disc{}}), world.remove_part(id, 0)}) {
      EXPECT_TRUE(refused(status, stale_handle, ""));
    }
  }
}

TEST_F(BadCall, CannotUseAnObstacleThatIsGoneOrNeverWas) {
  world.remove(peg).value();
  twin.remove(peg).value();

  for (const ObstacleId id : {peg, ObstacleId{}, ObstacleId{peg.index, peg.generation + 1},
                              ObstacleId{4'000'000'000, 1}}) {
    SCOPED_TRACE(id);
    EXPECT_FALSE(world.contains(id));
    EXPECT_TRUE(refused(world.obstacle(id), stale_handle, ""));
    for (const Status& status : {world.remove(id), world.drive(id, {}), world.move_to(id, {}),
                                 world.set_filter(id, {}), world.set_user(id, 0)}) {
      EXPECT_TRUE(refused(status, stale_handle, ""));
    }
  }
}

TEST_F(BadCall, CannotUseALinkThatNeverWas) {
  for (const LinkId id : {LinkId{}, LinkId{0, 1}, LinkId{4'000'000'000, 1}}) {
    SCOPED_TRACE(id.index);
    EXPECT_FALSE(world.contains(id));
    EXPECT_TRUE(refused(world.link(id), stale_handle, ""));
    for (const Status& status :
         {world.remove(id), world.set_length(id, 1), world.set_user(id, 0)}) {
      EXPECT_TRUE(refused(status, stale_handle, ""));
    }
  }
}

TEST(SpeedOf1e30, IsRefusedByName) {
  World world = make_world({}, {{}}, {{Disc{{9, 9}, 1}}});
  const CircleId ball = oldest(world).id;
  const ObstacleId peg = world.obstacles()[0].id;
  const std::uint64_t before = world.hash();
  constexpr Vec2 huge{1e30F, 0};
  const auto expect_refusal = [](const auto& result, const char* field) {
    ASSERT_FALSE(result.ok()) << field;
    EXPECT_EQ(result.error().code, out_of_range);
    EXPECT_EQ(result.error().field, field);
  };
  expect_refusal(world.add({.velocity = huge}), "velocity");
  expect_refusal(world.set_velocity(ball, huge), "velocity");
  expect_refusal(world.set_spin(ball, huge.x), "spin");
  expect_refusal(world.push(ball, huge), "impulse");
  expect_refusal(world.add_force(ball, huge), "force");
  expect_refusal(world.blast({.center = {1, 0}, .impulse = huge.x}), "impulse");
  expect_refusal(world.set_gravity(huge), "gravity");
  expect_refusal(world.drive(peg, huge), "velocity");
  expect_refusal(world.move_to(peg, {1e12F, 0}), "position");
  EXPECT_EQ(world.hash(), before);
}

TEST(WallOfNoKnownSort, IsRefused) {
  const Walls walls{.top = static_cast<Wall>(3)};
  EXPECT_EQ(World::create({.walls = walls}).error().field, "walls");
  EXPECT_EQ(make_world({}).set_bounds(std::nullopt, walls).error().field, "walls");
}

TEST(ErrorCodes, AreNamedAsTheyAreSpelled) {
  EXPECT_EQ(name(not_finite), "not_finite");
  EXPECT_EQ(name(not_positive), "not_positive");
  EXPECT_EQ(name(out_of_range), "out_of_range");
  EXPECT_EQ(name(inverted_bounds), "inverted_bounds");
  EXPECT_EQ(name(stale_handle), "stale_handle");
  EXPECT_EQ(name(unsupported), "unsupported");
  EXPECT_EQ(name(inside_step), "inside_step");
  EXPECT_EQ(name(malformed), "malformed");
  EXPECT_EQ(name(bad_shape), "bad_shape");
  EXPECT_EQ(name(conflict), "conflict");
  EXPECT_EQ(name(too_new), "too_new");
}

TEST(ResultDeathTest, TakingTheValueOfARefusalAbortsWithItsMessage) {
  World world = make_world({});
  EXPECT_DEATH(world.add({.radius = 0}).value(), "radius");
  EXPECT_DEATH(world.set_gravity({infinity, 0}).value(), "gravity");
}

}  // namespace
}  // namespace cairn::test
