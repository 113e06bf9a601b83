// Bodies that are put across something, or into one another, and those that only look so.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "support/trials.hpp"
#include "world/bodies/yard.hpp"

namespace cairn::test {
namespace {

/// Adds a body of any shape with its centre of mass at a point.
BodyId add_any(World& world, bench::Random& random, Vec2 center, float reach) {
  const BodyId id = add(world, any_body(random, center, reach));
  const Body body = body_in(world, id);
  world.set_position(id, center + (body.position - body.center)).value();
  return id;
}

/// Whether a small square lies wholly in two bodies, somewhere in the rectangle around one.
bool is_tangled(const World& world, BodyId id) {
  constexpr float side = 0.04F;
  const auto is_shared = [&](Vec2 point) { return world.find(point).value().size() > 1; };
  const auto [low, high] = extent_of(body_in(world, id));
  for (Vec2 at = low; at.y < high.y;
       at = at.x < high.x ? at + Vec2{side, 0} : Vec2{low.x, at.y + side}) {
    if (is_shared(at) && is_shared(at + Vec2{side, 0}) && is_shared(at + Vec2{0, side}) &&
        is_shared(at + Vec2{side, side})) {
      return true;
    }
  }
  return false;
}

TEST(BodyPutAcross, AThinFloorComesFreeOnTheSideOfItsCentre) {
  Chain dashes;
  std::vector<ObstacleOptions> tiles;
  for (int at = -40; at < 40; ++at) {
    const float x = static_cast<float>(at) / 4;
    dashes.points.push_back({x, 0});
    tiles.push_back({.shape = Box{{x, -0.05F}, {x + 0.25F, 0}}});
  }
  const std::vector<std::vector<ObstacleOptions>> floors{
      {{.shape = Chain{{{-0.3F, 9}, {-0.3F, 0}, {9, 0}}}}}, {{.shape = dashes}}, tiles};
  for (std::uint64_t seed = 0; seed < trials(60); ++seed) {
    World world = make_world({.gravity = earth}, {}, floors[seed % floors.size()]);
    bench::Random random(seed);
    const BodyId id = add_any(world, random, {0, random.uniform(0.05F, 0.3F)}, 1);
    run(world, 120);
    EXPECT_GT(extent_of(body_in(world, id)).min.y, -0.01F) << seed;
  }
}

TEST(BodyPutAcross, AFloorBetweenTwoOfItsPartsComesFree) {
  World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{-9, 0}, {9, 0}}}});
  const BodyId id =
      add(world, {.parts = {{Box{{-1, 0}, {1, 0.5F}}}, {Box{{-0.25F, -0.5F}, {0.25F, 0}}}}});
  run(world, 120);
  EXPECT_NEAR(extent_of(body_in(world, id)).min.y, 0, 0.01F);
}

TEST(BodyPutAcross, APlankComesFree) {
  for (std::uint64_t seed = 0; seed < trials(20); ++seed) {
    World world = make_world({.gravity = {}});
    bench::Random random(seed);
    add(world, crate({}, 12, 0.3F));
    const BodyId id = add_any(world, random, {0, random.uniform(-0.3F, 0.3F)}, 1);
    run(world, 120);
    EXPECT_FALSE(is_tangled(world, id)) << seed;
  }
}

TEST(BodiesPutOnOneSpot, ComeApartAndAreNotThrown) {
  for (std::uint64_t seed = 0; seed < trials(20); ++seed) {
    World world = yard();
    bench::Random random(seed);
    std::vector<BodyId> ids;
    ids.reserve(4);
    while (ids.size() < 4) {
      ids.push_back(
          add_any(world, random, {random.uniform(0, 0.3F), random.uniform(0.8F, 1)}, 0.7F));
    }
    for (int step = 0; step < 180; ++step) {
      world.step();
      // That of a fall of 2.5 m.
      for (const Vec2 velocity : world.body_velocities()) ASSERT_LT(length(velocity), 7) << seed;
    }
    for (const BodyId id : ids) EXPECT_FALSE(is_tangled(world, id)) << seed;
  }
}

TEST(BodyUnderANewDoor, LeavesSidewaysAndStaysOnTheFloor) {
  for (const Shape& shape :
       {Shape(box_of(1, 0.1F)), Shape(box_of(0.5F, 0.5F)), Shape(Disc{.radius = 0.25F})}) {
    for (const float gap : {0.0F, 0.02F}) {
      World world = make_world({.gravity = earth}, {}, {{.shape = Box{{-9, -1}, {9, 0}}}});
      const BodyId id = add(world, {.position = {0.1F, 0.25F}, .shape = shape});
      ASSERT_TRUE(run_until_at_rest(world, 120));
      world.add_obstacle({.shape = Box{{-0.5F, gap}, {0.5F, 3}}}).value();
      run(world, 180);
      const Bounds outline = extent_of(body_in(world, id));
      EXPECT_NEAR(outline.min.y, 0, 0.005F) << shape.index() << " under " << gap;
      EXPECT_NEAR(outline.min.x, 0.5F, 0.05F) << shape.index() << " under " << gap;
    }
  }
}

/// A square ring of four parts, or a cup of the first three.
std::vector<Part> frame_of(float thick, std::size_t sides) {
  const float in = 1 - thick;
  std::vector<Part> parts{{Box{{-1, -1}, {1, -in}}},
                          {Box{{-1, -in}, {-in, in}}},
                          {Box{{in, -in}, {1, in}}},
                          {Box{{-1, in}, {1, 1}}}};
  parts.resize(sides);
  return parts;
}

TEST(BodyPutAcross, AHairlineWhereAPostStandsOnABeamComesFreeAndSleeps) {
  for (const float hz : {60.0F, 240.0F}) {
    for (const float y : {0.5F, 0.8F, 0.82F}) {
      World world = make_world({.hz = hz}, {}, {{.shape = Segment{{-9, 0}, {9, 0}}}});
      const BodyId id = add(world, {.position = {0, y}, .parts = frame_of(0.2F, 3)});
      EXPECT_TRUE(run_until_at_rest(world, 900)) << hz << ' ' << y;
      EXPECT_NEAR(extent_of(body_in(world, id)).min.y, 0, 0.01F) << hz << ' ' << y;
    }
  }
}

TEST(BodyPutAcross, ThreeRowsOfTilesComesOutWhateverItsHollow) {
  for (std::uint64_t seed = 0; seed < trials(60); ++seed) {
    bench::Random random(seed);
    World world = make_world({.gravity = earth});
    const float side = random.uniform(0.1F, 1);
    for (int at = 0; at < 3 * static_cast<int>(8 / side); ++at) {
      const int column = at / 3;
      const Vec2 corner =
          Vec2{static_cast<float>(column), static_cast<float>(-1 - at % 3)} * side - Vec2{4, 0};
      world.add_obstacle({.shape = Box{corner, corner + Vec2{side, side}}}).value();
    }
    const BodyId id = add(world, {.position = {0, random.uniform(0.55F, 1)},
                                  .parts = frame_of(random.uniform(0.08F, 0.3F), 2 + seed % 3),
                                  .angle = seed % 2 == 0 ? 0 : random.uniform(0, 6)});
    if (body_in(world, id).center.y < 0) continue;
    run(world, 240);
    EXPECT_NEAR(extent_of(body_in(world, id)).min.y, 0, 0.01F) << seed;
  }
}

TEST(BodyPutAcross, AFatPegComesOffItInNoLeap) {
  World world =
      make_world({.gravity = earth}, {}, {{.shape = Box{{-0.92F, -0.92F}, {0.92F, 0.92F}}}});
  const BodyId id = add(world, {.parts = frame_of(0.12F, 4)});
  for (int step = 0; step < 120; ++step) {
    const Vec2 before = body_in(world, id).center;
    world.step();
    ASSERT_LT(length(body_in(world, id).center - before), 0.05F) << step;
  }
}

TEST(HookedBody, StaysInASlotThatIsTooTightForItsShaft) {
  World world = make_world(
      {.gravity = earth}, {},
      {{.shape = Box{{-0.4F, 0.1F}, {0.4F, 2}}}, {.shape = Box{{-0.4F, -2}, {0.4F, -0.1F}}}});
  const BodyId id = add(world, {.parts = {{Box{{-1, -0.4F}, {-0.5F, 0.4F}}},
                                          {Box{{-0.5F, -0.15F}, {0.5F, 0.15F}}},
                                          {Box{{0.5F, -0.4F}, {1, 0.4F}}}}});
  run(world, 300);
  EXPECT_LT(length(body_in(world, id).position), 0.12F);
}

TEST(GrowingBody, ThatIsAnLStaysInALoopThatItOutgrows) {
  const Chain loop{{{-1.58F, -1.58F}, {1.58F, -1.58F}, {1.58F, 1.58F}, {-1.58F, 1.58F}}, 0, true};
  World world = make_world({.gravity = earth}, {}, {{.shape = loop}});
  const BodyId id = add(world, {.position = {0, -0.5F}, .parts = frame_of(0.15F, 2)});
  const float start = world.circle(id).value().radius;
  for (int step = 0; step < 400; ++step) {
    if (step <= 140) world.set_radius(id, start * (1 + 0.005F * static_cast<float>(step))).value();
    world.step();
  }
  const Vec2 center = body_in(world, id).center;
  EXPECT_LT(std::max(std::abs(center.x), std::abs(center.y)), 1.58F);
}

TEST(DrapedBody, ComesBackUpWhenItIsPutIntoItsPeak) {
  constexpr float thick = 0.15F;
  const Polygon roof{{{-1, -1}, {-1, -1 - thick}, {0, -thick}, {1, -1 - thick}, {1, -1}, {0, 0}}};
  Polygon staple{{{0.6F, 0}, {0.6F, -1}, {0.6F - thick, -1}, {0.6F - thick, -thick}}};
  for (std::size_t at = 4; at-- > 0;) {
    staple.points.push_back({-staple.points[at].x, staple.points[at].y});
  }
  const std::vector<Vec2> peak{{-3, -9}, {0, 0}, {3, -9}};
  for (const Polygon& shape : {roof, staple}) {
    for (const std::string_view ground : {"chain", "polygon", "body"}) {
      for (const float depth : {0.27F, 0.3F, 0.34F}) {
        World world = make_world({.gravity = earth}, {}, {{.shape = Box{{-9, -10}, {9, -9}}}});
        if (ground == "chain") world.add_obstacle({.shape = Chain{peak}}).value();
        if (ground == "polygon") world.add_obstacle({.shape = Polygon{peak}}).value();
        if (ground == "body") add(world, {.shape = Polygon{peak}});
        // With no drag it would be a pendulum.
        const BodyId id =
            add(world, {.position = {0, thick * (1 - depth)}, .shape = shape, .drag = 1});
        EXPECT_TRUE(run_until_at_rest(world, 900)) << ground << ' ' << depth;
        EXPECT_NEAR(body_in(world, id).position.y, thick, 0.01F) << ground << ' ' << depth;
      }
    }
  }
}

TEST(HookedBody, StaysOnItsLedge) {
  World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{0, 0}, {0, -9}, 0.02F}}});
  const BodyId id = add(world, {.shape = Polygon{{{-0.2F, -1},
                                                  {-0.02F, -1},
                                                  {-0.02F, 0.02F},
                                                  {0.02F, 0.02F},
                                                  {0.02F, -0.4F},
                                                  {0.2F, -0.4F},
                                                  {0.2F, 0.2F},
                                                  {-0.2F, 0.2F}}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_LT(length(body_in(world, id).position), 0.005F);
}

TEST(HookedBody, OfSeveralPartsKeepsAHairlineInItsNarrowSlot) {
  World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{-3, 0}, {0, 0}}}});
  const BodyId id = add(world, {.parts = {{Box{{-0.8F, 0}, {0.05F, 0.14F}}},
                                          {Box{{-0.8F, -0.15F}, {0.05F, -0.01F}}},
                                          {Box{{0.05F, -0.15F}, {0.2F, 0.14F}}}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_LT(length(body_in(world, id).position), 0.005F);
}

TEST(HookedBody, JigsawPiecesStayLocked) {
  for (const int sides : {10, 12, 14, 16}) {
    Polygon with_knob{{{-1, 1}, {-1, 0}, {0, 0}, {0, 0.43F}}};
    for (int at = 0; at <= sides; ++at) {
      const float angle = 2.53F * (2 * static_cast<float>(at) / static_cast<float>(sides) - 1);
      with_knob.points.push_back(Vec2{0.14F, 0.5F} + Vec2{cosine(angle), sine(angle)} * 0.12F);
    }
    with_knob.points.insert(with_knob.points.end(), {{0, 0.57F}, {0, 1}});
    Polygon with_socket = with_knob;
    with_socket.points[0].x = with_socket.points[1].x = 1;

    World world = yard();
    add(world, {.shape = with_knob});
    add(world, {.shape = with_socket});
    const std::vector<Body> before = world.bodies();
    EXPECT_TRUE(run_until_at_rest(world, 300)) << sides;
    EXPECT_LT(farthest_move(before, world), 0.005F) << sides;
  }
}

/// A hollow box with a ball in it, which a strong hand shakes.
struct Rattle {
  Rattle(float wall, float density)
      : box(add(world, {.parts = {{Box{{-1, -1}, {1, wall - 1}}},
                                  {Box{{-1, 1 - wall}, {1, 1}}},
                                  {Box{{-1, -1}, {wall - 1, 1}}},
                                  {Box{{1 - wall, -1}, {1, 1}}}}})),
        ball(world.add({.radius = 0.2F, .density = density}).value()) {}

  void shake(float frequency, int step) {
    const float phase = frequency * static_cast<float>(step) / 10;
    world.move_to(hand, Vec2{1, 0} + Vec2{sine(phase), sine(0.8F * phase)} * 1.9F).value();
    world.step();
  }

  /// The ball's distance from the box's centre.
  [[nodiscard]] float offset() const {
    return length(world.circle(ball).value().position - body_in(world, box).position);
  }

  World world = make_world({.gravity = earth});
  BodyId box;
  CircleId ball;
  JointId hand = world
                     .add_joint({.type = JointType::grab,
                                 .a = box,
                                 .point = {1, 0},
                                 .motor = Motor{.strength = 1e5F}})
                     .value();
};

TEST(HollowBody, KeepsAHeavyBallThatIsShakenInIt) {
  for (const float frequency : {1.0F, 1.5F, 2.0F, 2.5F}) {
    Rattle rattle(0.07F, 12);
    for (int step = 0; step < 240; ++step) {
      rattle.shake(frequency, step);
      ASSERT_LT(rattle.offset(), 1.2F) << frequency << " in step " << step;
    }
  }
}

TEST(HollowBody, WithThinWallsKeepsABallOfManyTimesItsMass) {
  for (const float density : {40.0F, 400.0F}) {
    for (const float frequency : {3.0F, 4.0F}) {
      Rattle rattle(0.03F, density);
      for (int step = 0; step < 30; ++step) {
        rattle.shake(frequency, step);
        ASSERT_LT(rattle.offset(), 1.2F) << density << ", " << frequency << " in step " << step;
      }
    }
  }
}

}  // namespace
}  // namespace cairn::test
