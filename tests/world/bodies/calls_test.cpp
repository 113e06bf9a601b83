// A body takes every call that a circle does, and some of its own.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/matchers.hpp"
#include "world/bodies/yard.hpp"
#include "world/stages/diary.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;

TEST(BodyCalls, PushesAndForcesActThroughTheCentreOrAtAPoint) {
  World world = make_world({});
  const BodyId id = add(world, {.shape = Box{{0, 0}, {2, 2}}});  // Mass 4, inertia 8 / 3.
  world.push(id, {4, 0}).value();
  EXPECT_EQ(body_in(world, id).spin, 0);
  world.push(id, {0, 8}, {2, 1}).value();
  EXPECT_EQ(body_in(world, id).velocity, (Vec2{1, 2}));
  EXPECT_NEAR(body_in(world, id).spin, 3, 1e-5F);
  world.add_force_at(id, {0, -480}, {2, 1}).value();
  world.step();
  EXPECT_THAT(body_in(world, id).velocity, is_near({1, 0}, 1e-4F));
  EXPECT_NEAR(body_in(world, id).spin, 0, 1e-4F);
}

TEST(BodyCalls, BlastStrikesTheNearestPoint) {
  World world = make_world({});
  const BodyId id = add(world, crate({}, 10, 1));
  world.blast({.center = {4, -1.5F}, .radius = 2, .impulse = 20}).value();
  EXPECT_THAT(body_in(world, id).velocity, is_near({0, 1}, 1e-5F));
  EXPECT_NEAR(body_in(world, id).spin, 10 * 4 / (10 * 101.0F / 12), 1e-5F);
}

TEST(BodyCalls, BlastOnOrUnderTheOutlineActsAsOneJustOutsideIt) {
  for (const float depth : {-1e-6F, 0.0F, 0.2F}) {
    World world = make_world({});
    const BodyId id = add(world, crate({}, 10, 1));
    world.blast({.center = {4, depth - 0.5F}, .radius = 2, .impulse = 10}).value();
    EXPECT_THAT(body_in(world, id).velocity, is_near({0, 1}, 1e-5F)) << depth;
    EXPECT_NEAR(body_in(world, id).spin, 10 * 4 / (10 * 101.0F / 12), 1e-5F) << depth;
  }
}

TEST(BodyCalls, BlastAtTheVeryCentrePushesNowhere) {
  World world = make_world({});
  const BodyId id = add(world, crate({}, 10, 1));
  world.blast({.radius = 2, .impulse = 10}).value();
  EXPECT_EQ(body_in(world, id).velocity, Vec2{});
}

TEST(BodyCalls, PositionAndAngleAreThoseOfItsOwnFrame) {
  World world = make_world({});
  const BodyId id = add(world, {.shape = Box{{0, 0}, {2, 2}}});
  world.set_position(id, {5.1F, 7.3F}).value();
  world.set_angle(id, pi / 2).value();
  world.step();
  EXPECT_EQ(body_in(world, id).position, (Vec2{5.1F, 7.3F}));
  EXPECT_THAT(body_in(world, id).center, is_near({4.1F, 8.3F}, 1e-5F));
  EXPECT_THAT(world.find(Vec2{3.2F, 9.2F}).value(), ElementsAre(Party(id)));
}

TEST(BodyCalls, LockedBodyLandsOnACornerAndStays) {
  World world = yard();
  const BodyId id =
      add(world, {.position = {0, 3}, .shape = box_of(1, 1), .angle = 0.3F, .lock_rotation = true});
  ASSERT_TRUE(run_until_at_rest(world, 200));
  EXPECT_EQ(body_in(world, id).angle, 0.3F);
  world.set_lock_rotation(id, false).value();
  ASSERT_TRUE(run_until_at_rest(world, 200));
  EXPECT_NEAR(body_in(world, id).angle, 0, 1e-3F);
}

TEST(BodyCalls, GrowthLiftsWhatIsOnItAndThrowsNothing) {
  World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{-9, 0}, {9, 0}}}});
  const BodyId id = add(world, crate({0, 0.5F}));
  const BodyId rider = add(world, crate({0, 1.5F}));
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.set_radius(id, 2 * state(world, id).radius).value();
  EXPECT_NEAR(body_in(world, id).mass, 4, 1e-4F);
  for (int step = 0; step < 200; ++step) {
    world.step();
    ASSERT_LT(length(body_in(world, rider).velocity), 0.5F);
  }
  EXPECT_THAT(body_in(world, rider).position, is_near({0, 2.5F}, 0.03F));
}

TEST(BodyParts, ComeAndGoWhileTheRestMovesAsItDid) {
  World world = make_world({});
  const BodyId id = world.add({.radius = 1, .spin = 2}).value();
  world.add_part(id, {Disc{{4, 0}, 1}}).value();
  EXPECT_FALSE(world.is_circle(id));
  EXPECT_EQ(world.circle_count(), 0);
  EXPECT_EQ(body_in(world, id).center, (Vec2{2, 0}));
  EXPECT_EQ(body_in(world, id).velocity, (Vec2{0, 4}));
  EXPECT_FLOAT_EQ(body_in(world, id).spin, 2);

  world.remove_part(id, 0).value();
  EXPECT_EQ(body_in(world, id).position, Vec2{});
  EXPECT_THAT(body_in(world, id).velocity, is_near({0, 8}, 1e-5F));
  const std::uint64_t before = world.hash();
  EXPECT_EQ(world.remove_part(id, 0).error().code, ErrorCode::conflict);
  EXPECT_EQ(world.remove_part(id, 1).error().field, "index");
  EXPECT_EQ(world.add_part(id, {Disc{{}, -1}}).error().field, "shape.radius");
  EXPECT_EQ(world.hash(), before);
}

TEST(BodyParts, ForceThatOverwhelmsWhatIsLeftSpoilsNoNumber) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    bench::Random random(seed);
    World world = make_world(room(5, 40, 10));
    std::vector<BodyId> ids;
    for (int i = 0; i < 12; ++i) {
      const Vec2 place{1 + static_cast<float>(i % 3) * 1.5F, 1 + static_cast<float>(i)};
      ids.push_back(i % 2 == 0 ? add(world, any_body(random, place, 0.6F))
                               : world.add({.position = place, .radius = 0.5F}).value());
    }
    for (std::uint64_t step = 0; step < 5 * seed; ++step) world.step();
    const BodyId id = world
                          .add_body({.position = {2.5F, 0.5F},
                                     .parts = {{box_of(1, 1), 1e-9F}, {box_of(1e5F, 1e5F), 1e9F}}})
                          .value();
    world.add_force(id, seed % 2 == 0 ? Vec2{0, -1e30F} : Vec2{1e30F, 1e30F}).value();
    world.remove_part(id, 1).value();
    world.set_position(id, {2.5F, 0.5F}).value();
    for (int step = 0; step < 3; ++step) {
      world.step();
      World reopened = make_world({});
      const Status status = reopened.deserialize(world.serialize().value());
      ASSERT_TRUE(status.ok()) << seed << ": " << status.error().message;
    }
  }
}

TEST(BodyParts, TableFallsWhenItLosesALeg) {
  World world = yard();
  const BodyId id = add(
      world,
      {.parts = {{Box{{-2, 1}, {2, 1.2F}}}, {Box{{-2, 0}, {-1.8F, 1}}}, {Box{{1.8F, 0}, {2, 1}}}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.remove_part(id, 2).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(body_in(world, id).angle, -std::atan(1 / 3.8F), 0.005F);
}

TEST(BodySpans, KeepCirclesAndBodiesApartAsBothComeAndGo) {
  World world = make_world({});
  const BodyId first = add(world, {.position = {10, 0}, .shape = ell(), .kind = 7});
  const CircleId ball = world.add({.position = {20, 0}}).value();
  const BodyId second = add(world, {.position = {30, 0}, .shape = ell(), .angle = 1, .kind = 8});
  const CircleId other = world.add({.position = {40, 0}}).value();
  world.remove(ball).value();
  world.remove(first).value();
  world.step();
  EXPECT_THAT(std::vector(world.ids().begin(), world.ids().end()), ElementsAre(other));
  ASSERT_EQ(world.body_ids().size(), 1);
  EXPECT_EQ(world.body_ids()[0], second);
  EXPECT_EQ(world.body_positions()[0], (Vec2{30, 0}));
  EXPECT_EQ(world.body_angles()[0], 1);
  EXPECT_EQ(world.body_kinds()[0], 8);
  EXPECT_EQ(world.awake_count(), 2);
}

TEST(BodyEvents, ImpactHasItsPointAndNormalAndComesOnce) {
  World world = yard({.material = {.restitution = 0}});
  const BodyId id = add(world, {.position = {2, 3}, .shape = regular(4, 1), .velocity = {0, -5}});
  std::vector<Impact> impacts;
  for (int step = 0; step < 60; ++step) {
    world.step();
    for (const Impact& impact : world.events().impacts) impacts.push_back(impact);
  }
  ASSERT_EQ(impacts.size(), 1);
  EXPECT_EQ(impacts[0].circle, id);
  EXPECT_NEAR(impacts[0].speed, 5, 1e-3F);
  EXPECT_THAT(impacts[0].point, is_near({2, 0}, 1e-3F));
  EXPECT_EQ(impacts[0].normal, (Vec2{0, 1}));
}

TEST(BodyEvents, ContactsBearTheWeightAsleepTooAndBeginAndEndOnce) {
  World world = yard();
  const BodyId low =
      add(world, {.position = {0, 0.5F}, .shape = box_of(2, 1), .report_contacts = true});
  const BodyId high = add(world, crate({0, 1.5F}));
  const Diary diary = watch(world, 120);
  ASSERT_TRUE(world.at_rest());
  EXPECT_EQ(diary.began.events.size(), 2);
  EXPECT_TRUE(diary.ended.events.empty());
  const std::vector<Contact> contacts = world.contacts(low).value();
  ASSERT_EQ(contacts.size(), 2);
  EXPECT_EQ(contacts[0].other, Party(high));
  EXPECT_THAT(contacts[0].force, is_near({0, -10}, 0.1F));
  EXPECT_THAT(contacts[0].point, is_near({0, 1}, 0.01F));
  EXPECT_THAT(contacts[1].force, is_near({0, 30}, 0.3F));
  EXPECT_THAT(contacts[1].normal, is_near({0, 1}, 1e-3F));

  world.set_velocity(high, {0, 8}).value();
  EXPECT_THAT(watch(world, 30).ended.events, ElementsAre(Touch{low, high}));
}

TEST(BodyEvents, SensorKnowsTheOutlineAtAnySpeed) {
  World world = make_world({});
  const ObstacleId sensor =
      world.add_obstacle({.shape = Disc{{0, 1.5F}, 0.1F}, .sensor = true}).value();
  const BodyId blade = add(world, crate({}, 4, 0.1F));
  EXPECT_TRUE(watch(world, 5).entered.events.empty());
  world.set_spin(blade, 60 * pi).value();
  const Diary diary = watch(world, 1);
  EXPECT_THAT(diary.entered.events, ElementsAre(Visit{sensor, blade}));
  EXPECT_THAT(diary.left.events, ElementsAre(Visit{sensor, blade}));
}

TEST(BodyFilters, AndARuleLetBodiesPassThroughOneAnother) {
  for (const bool by_rule : {false, true}) {
    World world = yard();
    add(world, crate({0, 0.5F}, 3, 1));
    const BodyId ghost = add(world, crate({0, 3}));
    if (by_rule) {
      world
          .set_pair_rule([](const Circle&, const Circle&) { return PairOutcome{PairAction::pass}; })
          .value();
    }
    if (!by_rule) world.set_filter(world.bodies()[0].id, {.layers = 2, .mask = 1}).value();
    if (!by_rule) world.set_filter(ghost, {.layers = 2, .mask = 1}).value();
    ASSERT_TRUE(run_until_at_rest(world, 200));
    EXPECT_THAT(body_in(world, ghost).position, is_near({0, 0.5F}, 0.005F));
  }
}

TEST(BodyFilters, ARuleThatSaysBounceChangesNoHitOfCompounds) {
  const std::vector<Part> table{
      {Box{{-2, 0}, {2, 1}}}, {Box{{-2, -1}, {-1, 0}}}, {Box{{1, -1}, {2, 0}}}};
  for (const float speed : {20.0F, 500.0F}) {
    for (int gap = 0; gap < 15; ++gap) {
      World world = make_world({.material = {.restitution = 0.8F}});
      world.set_pair_rule([](const Circle&, const Circle&) { return PairOutcome{}; }).value();
      const BodyId a = add(world, {.parts = table, .velocity = {speed, 0}});
      const BodyId b =
          add(world, {.position = {10 + 0.137F * static_cast<float>(gap), 0}, .parts = table});
      run(world, 40);
      const Vec2 parting = body_in(world, b).velocity - body_in(world, a).velocity;
      EXPECT_NEAR(parting.x / speed, 0.8F, 0.01F) << speed << " " << gap;
    }
  }
}

TEST(BodyQueries, CastAlongWhatItStartsOnPassesItsSeamsAndMeetsAStep) {
  const Polygon arch{{{-2, -1}, {-1, -1}, {-1, 0}, {1, 0}, {1, -1}, {2, -1}, {2, 1}, {-2, 1}}};
  const Box left{{-2, -1}, {0, 1}};
  const Box right{{0, -1}, {2, 1}};
  for (int kind = 0; kind < 4; ++kind) {
    World world = make_world({});
    if (kind == 0) add(world, {.shape = arch});
    if (kind == 1) add(world, {.parts = {{left}, {right}}});
    if (kind == 2) world.add_obstacle({.shape = arch}).value();
    if (kind == 3) {
      for (const Box& tile : {left, right}) world.add_obstacle({.shape = tile}).value();
    }
    const ObstacleId step = world.add_obstacle({.shape = Box{{4, 0}, {5, 1.1F}}}).value();
    for (const float height : {1.5F, 1.495F}) {
      const CastHit hit =
          world.cast({{-1.5F, height}, {9, height}, 0.5F}).value().value_or(CastHit{});
      EXPECT_EQ(hit.other, Party(step)) << kind << " " << height;
    }
    if (kind != 3) {
      EXPECT_FALSE(world.cast({{-1.5F, 1}, {3, 1}}).value()) << kind;
    }
  }
}

TEST(BodyQueries, RayAlongALedgeMeetsWhatIsBeyondIt) {
  World world = make_world({}, {}, {{.shape = Box{{-2, -1}, {2, 0}}}});
  add(world, {.position = {6, 0}, .shape = Disc{.radius = 1}});
  const CastHit hit = world.cast({{0, 0}, {20, 0}}).value().value_or(CastHit{});
  EXPECT_THAT(hit.point, is_near({5, 0}, 1e-5F));
}

TEST(BodyQueries, CastMeetsTheOutlineAndGivesItsSpeedThere) {
  World world = make_world({});
  const BodyId id = add(world, thrown({.shape = ell()}, {}, 6));
  const CastHit hit = world.cast({{1.5F, 5}, {1.5F, -5}, 0.25F}).value().value_or(CastHit{});
  EXPECT_EQ(hit.other, Party(id));
  EXPECT_THAT(hit.point, is_near({1.5F, 1}, 1e-5F));
  EXPECT_THAT(hit.velocity, is_near({-1, 4}, 1e-4F));
  EXPECT_TRUE(world.find(Disc{{1.6F, 1.6F}, 0.5F}).value().empty());
}

TEST(BodyQueries, CastFromInsideMeetsNoSeam) {
  const Polygon cup{{{0, 0}, {9, 0}, {9, 9}, {6, 9}, {6, 3}, {3, 3}, {3, 9}, {0, 9}}};
  for (const bool is_body : {false, true}) {
    World world = is_body ? make_world({}) : world_with(cup);
    if (is_body) add(world, {.shape = cup});
    const auto hit_of = [&](Vec2 from, Vec2 to) { return world.cast({from, to}).value(); };
    EXPECT_FALSE(hit_of({1, 0.9F}, {8, 0.1F}));
    EXPECT_EQ(hit_of({1, 0.9F}, {8, 2}).value_or(CastHit{}).normal, (Vec2{0, -1}));
    EXPECT_THAT(hit_of({2.9F, 6}, {8, 6}).value_or(CastHit{}).point, is_near({6, 6}, 1e-5F));
  }
}

TEST(BodyEvents, StackThatIsBuiltInTouchTellsOfNoImpact) {
  World world = yard();
  add_pyramid(world, 12);
  while (!world.at_rest() && world.step_count() < 300) {
    world.step();
    ASSERT_TRUE(world.events().impacts.empty()) << world.step_count();
  }
}

TEST(BodyTiers, CirclesMergeIntoBananasAndThoseIntoACircle) {
  const std::vector<Part> banana{{Polygon{{{-1, 1}, {0, 0}, {1, 1}, {0, 0.5F}}, 0.1F}}};
  World world = make_world(room(2.6F, 30, 10));
  world.set_pair_rule(merge_by_tiers({.radii = {0.3F, 0, 1}, .parts = {{}, banana}}).value())
      .value();
  for (const std::size_t bananas : {1U, 0U}) {
    world.add({.position = {1.3F, 5}, .radius = 0.3F}).value();
    world.add({.position = {1.3F, 5.7F}, .radius = 0.3F, .velocity = {0, -3}}).value();
    run(world, 120);
    EXPECT_EQ(world.body_count(), bananas);
  }
  ASSERT_EQ(world.circle_count(), 1);
  EXPECT_EQ(oldest(world).kind, 2);
  EXPECT_EQ(merge_by_tiers({.parts = {banana, {{Disc{{}, 0}}}}}).error().field,
            "parts[1][0].shape.radius");
}

TEST(BodyLocality, FarThingsChangeNoBit) {
  const auto play = [](bool with_others) {
    World world = yard();
    bench::Random random(6);
    std::vector<BodyId> own;
    for (int i = 0; i < 45; ++i) {
      own.push_back(add(
          world,
          any_body(random, {static_cast<float>(i % 5), 1 + 0.25F * static_cast<float>(i)}, 0.5F)));
      bench::Random other(static_cast<std::uint64_t>(i));
      if (!with_others) continue;
      add(world,
          thrown(
              any_body(other, {200 + 3 * static_cast<float>(i % 9), 1 + static_cast<float>(i)}, 1),
              {1, -20}, 9));
      world.add({.position = {-200, 1 + 3 * static_cast<float>(i)}, .velocity = {-1, 0}}).value();
    }
    run(world, 200);
    std::vector<Vec2> places;
    for (const BodyId id : own) places.push_back(body_in(world, id).position);
    return places;
  };
  EXPECT_EQ(play(true), play(false));
}

TEST(BodyMover, StandsOnACrateAndPushesAnother) {
  World world = yard();
  add(world, crate({0, 0.5F}, 6, 1));
  const BodyId light =
      add(world, {.position = {0, 1.4F}, .shape = box_of(0.8F, 0.8F), .density = 0.2F});
  Mover hero = add_mover(world, {.position = {-2, 1.5F}, .radius = 0.4F}).value();
  for (int step = 0; step < 120; ++step) {
    steer(world, hero, {.speed = 1.5F}).value();
    world.step();
  }
  EXPECT_TRUE(ground(world, hero).value().has_value());
  EXPECT_NEAR(state(world, hero.circle).position.y, 1.4F, 0.02F);
  EXPECT_GT(body_in(world, light).position.x, 1);
}

}  // namespace
}  // namespace cairn::test
