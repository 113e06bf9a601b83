// Bodies in scene files: what is read, and where a fault is placed.
#include <gmock/gmock.h>

#include <numbers>
#include <string>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

const std::string square = R"("shape": "box", "min": [-1, -1], "max": [1, 1])";
const std::string far_point = R"("shape": "polygon", "points": [[0, 0], [4, 0], [0, 1e30]])";

Body body_called(const Playback& playback, std::string_view name) {
  return playback.world().body(named<BodyId>(playback, name)).value();
}

/// The refusal of a scene whose second body has these keys.
std::string refusal_of_body(const std::string& keys) {
  return refusal(R"({"bodies": [{"position": [0, 0], )" + square + R"(}, {"position": [5, 0], )" +
                 keys + "}]}");
}

std::string as_second_part(const std::string& keys) {
  return R"("parts": [{)" + square + "}, {" + keys + "}]";
}

std::string refusal_of_tier(const std::string& tier) {
  return refusal(R"({"merge": {"radii": [1, {)" + square + "}, " + tier + "]}}");
}

TEST(SceneBody, TakesEveryKeyOfACircle) {
  const Playback playback = started(fixture("version_1_bodies.json"));
  EXPECT_THAT(names(playback), ElementsAre("ball", "crate", "pill", "ell", "hammer"));
  const Body pill = body_called(playback, "pill");
  EXPECT_THAT(pill.parts, ElementsAre(Part{Segment{{-1, 0}, {1, 0}, 0.5F}}));
  EXPECT_EQ(pill.position, (Vec2{-5, 4}));
  EXPECT_EQ(pill.velocity, (Vec2{1, 2}));
  EXPECT_EQ(pill.angle, 0.5F);
  EXPECT_EQ(pill.spin, -3);
  EXPECT_FLOAT_EQ(pill.mass, 2 * (2 + std::numbers::pi_v<float> / 4));
  EXPECT_EQ(pill.kind, 7);
  EXPECT_EQ(pill.user, 9U);
  EXPECT_EQ(pill.filter, (Filter{3, 5}));
  EXPECT_EQ(pill.gravity_scale, 0.5F);
  EXPECT_EQ(pill.drag, 0.25F);
  EXPECT_TRUE(pill.report_contacts);
  EXPECT_EQ(pill.material, (Material{.restitution = 0.25F, .friction = 0.75F}));
}

TEST(SceneBody, MayBeConcaveClockwiseAndClosedAndHaveItsCentreAwayFromItsOrigin) {
  const Body ell = body_called(started(fixture("version_1_bodies.json")), "ell");
  EXPECT_FLOAT_EQ(ell.mass, 3);
  EXPECT_EQ(ell.position, (Vec2{0, 1}));
  EXPECT_FLOAT_EQ(ell.center.x, 5.0F / 6);
  EXPECT_FLOAT_EQ(ell.center.y, 1 + 5.0F / 6);
  EXPECT_TRUE(ell.lock_rotation);
}

TEST(SceneBody, LendsAPartWhatThatLeavesOut) {
  EXPECT_THAT(
      body_called(started(fixture("version_1_bodies.json")), "hammer").parts,
      ElementsAre(Part{Box{{0, -0.25F}, {4, 0.25F}}},
                  Part{Disc{{5, 0}, 1}, 8, Material{.restitution = 0.5F, .friction = 0.5F}}));
}

TEST(SceneObstacle, MayBeRoundedAndConcave) {
  const Scene scene = parsed(fixture("version_1_bodies.json"));
  EXPECT_EQ(scene.obstacles.at(0).options.shape, Shape(Box{{-18, 2}, {-12, 2.5F}, 0.25F}));
  EXPECT_EQ(scene.obstacles.at(1).options.shape,
            Shape(Polygon{{{10, 0}, {18, 0}, {18, 4}, {14, 1}, {10, 4}}, 0.125F}));
}

TEST(SceneBody, TakesAForceAtAPointBesideATorque) {
  Playback playback = started(R"({"hz": 100, "actions": [
      {"step": 0, "add_body": {"name": "crate", "position": [0, 0], )" +
                              square + R"(}},
      {"step": 0, "add_force": {"name": "crate", "force": [400, 0], "point": [0, 1], "torque": 100}}]})");
  advance(playback, 1);
  const Body crate = body_called(playback, "crate");
  EXPECT_NEAR(crate.velocity.x, 400.0 / 4 / 100, 1e-5);
  EXPECT_NEAR(crate.spin, (100.0 - 400) / (8.0 / 3) / 100, 1e-5);
}

TEST(SceneTier, MayBeABodyWhosePartKeepsAMaterialThatItNames) {
  Playback playback = started(R"({
      "merge": {"radii": [1, {"parts": [{"friction": 0.4, )" +
                              square + R"(}]}]},
      "circles": [{"position": [-0.99, 3], "radius": 1, "friction": 2}, {"position": [0.99, 3], "radius": 1}]})");
  advance(playback, 1);
  ASSERT_EQ(playback.world().body_count(), 1U);
  const Body child = playback.world().bodies()[0];
  EXPECT_THAT(child.parts, ElementsAre(Part{Box{{-1, -1}, {1, 1}}, {}, Material{}}));
  EXPECT_EQ(child.material.friction, 2);
  EXPECT_EQ(child.kind, 1);
}

TEST(BadBody, IsPlacedAtTheKeyAtFault) {
  EXPECT_THAT(refusal_of_body(far_point), StartsWith("bodies[1].points[2]: must"));
  EXPECT_THAT(refusal_of_body(square + R"(, "radius": -1)"), StartsWith("bodies[1].radius: must"));
  EXPECT_THAT(refusal_of_body(square + R"(, "friction": -1)"),
              StartsWith("bodies[1].friction: must"));
  EXPECT_THAT(refusal_of_body(R"("shape": "segment", "from": [0, 0], "to": [1, 0])"),
              StartsWith("bodies[1].radius: must be above zero"));
  EXPECT_THAT(refusal_of_body(R"("shape": "chain", "points": [[0, 0], [1, 0]])"),
              StartsWith("bodies[1]: must have an inside"));
  EXPECT_THAT(refusal_of_body(R"("shape": "polygon", "points": [[0, 0], [1, 1], [2, 2]])"),
              StartsWith("bodies[1].points: must go round an area"));
  EXPECT_THAT(refusal(R"({"actions": [{"step": 999, "add_body": {"position": [0, 0], )" +
                      as_second_part(far_point) + "}}]}"),
              StartsWith("actions[0].add_body.parts[1].points[2]: must"));
}

TEST(BadBody, IsPlacedAtThePartAtFault) {
  const auto refused = [](const std::string& keys) {
    return refusal_of_body(as_second_part(keys));
  };
  EXPECT_THAT(refused(far_point), StartsWith("bodies[1].parts[1].points[2]: must"));
  EXPECT_THAT(refused(square + R"(, "density": 0)"),
              StartsWith("bodies[1].parts[1].density: must"));
  EXPECT_THAT(refused(square + R"(, "restitution": 2)"),
              StartsWith("bodies[1].parts[1].restitution: must"));
  EXPECT_THAT(refused(R"("shape": "chain", "points": [[0, 0], [1, 0]])"),
              StartsWith("bodies[1].parts[1]: must have an inside"));
  EXPECT_THAT(refused(square + R"(, "spin": 1)"),
              StartsWith("bodies[1].parts[1].spin: unknown key"));
}

TEST(BadBody, NeedsEitherAShapeOrParts) {
  EXPECT_EQ(refusal_of_body(R"("spin": 1)"), R"(bodies[1]: expected the key "shape")");
  EXPECT_THAT(refusal_of_body(R"("parts": [])"),
              StartsWith("bodies[1].parts: expected at least one part"));
  EXPECT_EQ(refusal_of_body(square + ", " + as_second_part(square)),
            R"(bodies[1].shape: expected either this or "parts", found both)");
}

TEST(BadBody, WithTooManyPointsOrPartsIsToldItsOwnLimit) {
  std::string points = R"("shape": "polygon", "points": [)";
  for (std::size_t i = 0; i <= max_polygon_points; ++i) points += "[0, 0],";
  EXPECT_EQ(refusal_of_body(points + "]"),
            "bodies[1].points: must number from 3 to 10000, not 10001");
  std::string parts = R"("parts": [)";
  for (std::size_t i = 0; i <= max_parts; ++i) parts += "{" + square + "},";
  EXPECT_EQ(refusal_of_body(parts + "]"), "bodies[1].parts: must number from 1 to 1000, not 1001");
}

TEST(BadBody, IsCalledABodyWhereAnObstacleIsWanted) {
  EXPECT_EQ(refusal(R"({"bodies": [{"name": "crate", "position": [0, 0], )" + square +
                    R"(}], "actions": [{"step": 3, "drive": {"name": "crate"}}]})"),
            "actions[0].drive.name: expected the name of an obstacle, "
            R"(but a body is called "crate" at step 3)");
}

TEST(BadTier, IsPlacedAtTheKeyAtFaultAsTheFileSpellsIt) {
  const std::string needle = R"("shape": "box", "min": [0, 0], "max": [1e6, 1])";
  EXPECT_THAT(refusal_of_tier("{" + far_point + "}"), StartsWith("merge.radii[2].points[2]: must"));
  EXPECT_THAT(refusal_of_tier(R"({"parts": [{)" + far_point + "}]}"),
              StartsWith("merge.radii[2].parts[0].points[2]: must"));
  EXPECT_THAT(refusal_of_tier("{" + as_second_part(square + R"(, "friction": -1)") + "}"),
              StartsWith("merge.radii[2].parts[1].friction: must"));
  EXPECT_THAT(refusal_of_tier("{" + needle + "}"), StartsWith("merge.radii[2]: must reach"));
  EXPECT_THAT(refusal_of_tier(R"({"parts": [{)" + needle + "}]}"),
              StartsWith("merge.radii[2].parts: must reach"));
  EXPECT_THAT(refusal_of_tier("0"), StartsWith("merge.radii[2]: must be above zero"));
  EXPECT_EQ(
      refusal_of_tier("true"),
      R"(merge.radii[2]: expected a number, or an object with "shape" or "parts", found true)");
}

}  // namespace
}  // namespace cairn::scene
