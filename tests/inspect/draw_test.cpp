// The debug drawing, and the view that frames a world.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <span>
#include <vector>

#include "cairn/inspect.hpp"
#include "support/constants.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

using test::make_world;
using test::pi;
using test::room;
using testing::IsEmpty;

std::vector<kit::DrawItem> drawing_of(const World& world, Bounds view,
                                      const DrawOptions& options = {}) {
  kit::DrawList list;
  list.begin(view);
  draw(list, world, options);
  EXPECT_TRUE(list.status().ok());
  return {list.frame().items().begin(), list.frame().items().end()};
}

/// One of everything, with lengths that are multiplied by a power of two.
World showcase(float unit) {
  const auto at = [=](float x, float y) { return Vec2{x, y} * unit; };
  WorldOptions options = room(100 * unit, 100 * unit, 250 * unit);
  options.walls.top = Wall::open;
  World world =
      make_world(options, {{.position = at(50, 4), .radius = 4 * unit, .velocity = at(30, 0)}},
                 {{.shape = Box{at(5, 30), at(30, 33)}, .one_way = Vec2{0, 1}},
                  {.shape = Chain{{at(60, 60), at(70, 50), at(80, 60)}, unit}},
                  {.shape = Disc{at(20, 70), 5 * unit}, .sensor = true}});
  world.add_link({.type = LinkType::spring, .a = world.ids()[0], .b = at(50, 30)}).value();
  world.step();
  return world;
}

TEST(Draw, ThePictureIsTheSameInAnyUnit) {
  const DrawOptions all{
      .sleep = true, .contacts = true, .velocities = true, .label = [](Thing) { return "name"; }};
  const World small = showcase(1.0F / 1024);
  const World large = showcase(64);
  const auto items = drawing_of(small, framing(small), all);
  const auto enlarged = drawing_of(large, framing(large), all);
  ASSERT_FALSE(items.empty());
  ASSERT_EQ(items.size(), enlarged.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    EXPECT_NEAR(length(items[i].half_size * 65536 - enlarged[i].half_size), 0, 0.5) << i;
    EXPECT_NEAR(length(items[i].position * 65536 - enlarged[i].position), 0, 0.5) << i;
  }
}

TEST(Draw, ACloseUpCostsOnlyWhatIsInIt) {
  const World world = showcase(1);
  EXPECT_THAT(drawing_of(world, {{200, 200}, {300, 300}}), IsEmpty());
  const auto dashes = drawing_of(world, {{50, 99.99F}, {50.03F, 100.01F}});
  EXPECT_GT(dashes.size(), 50);
  EXPECT_LT(dashes.size(), 100);
}

TEST(Draw, AnObstacleIsShownAsItHasMovedAndTurned) {
  World world = make_world({}, {}, {{.shape = Box{{0, -1}, {10, 1}}, .pivot = Vec2{}}});
  world.move_to(world.obstacles()[0].id, {20, 0}, pi / 2).value();
  world.step();
  const kit::DrawItem box = drawing_of(world, framing(world)).at(0);
  EXPECT_NEAR(length(box.position - Vec2{20, 5}), 0, 1e-4);
  EXPECT_EQ(box.half_size, (Vec2{5, 1}));
  EXPECT_FLOAT_EQ(box.angle, pi / 2);
}

TEST(Draw, ASleeperIsDimmedOnlyIfAsked) {
  World world = make_world({}, {{.kind = -3}});
  ASSERT_TRUE(test::run_until_at_rest(world, 60));
  EXPECT_EQ(drawing_of(world, framing(world)).at(0).fill, color_of_kind(-3));
  EXPECT_NE(drawing_of(world, framing(world), {.sleep = true}).at(0).fill, color_of_kind(-3));
}

TEST(Framing, HoldsWhatWillComeBackAndNotWhatHasGone) {
  const World world = make_world(
      {.gravity = {0, -10}}, {{.position = {0, 300}}, {.position = {0, -900}, .velocity = {0, -1}}},
      {{.shape = Segment{{-50, 0}, {50, 0}}}});
  EXPECT_GT(framing(world).max.y, 301);
  EXPECT_GT(framing(world).min.y, -50);
}

TEST(Framing, HasAnAreaWhateverTheWorld) {
  for (const World& world :
       {make_world({}), make_world({}, {{.position = {1e9F, 0}, .radius = 0.01F}}),
        make_world({}, {}, {{.shape = Segment{{0, 0}, {1, 0}}}})}) {
    EXPECT_LT(framing(world).min.x, framing(world).max.x);
    EXPECT_LT(framing(world).min.y, framing(world).max.y);
  }
}

TEST(Draw, WithYDownALabelIsStillAboveItsThing) {
  const World world = make_world({.y_down = true}, {{.position = {50, 30}}});
  kit::DrawList list;
  list.begin({{0, 0}, {100, 100}}, {}, true);
  draw(list, world, {.label = [](Thing) { return "name"; }});
  const std::span items = list.frame().items();
  EXPECT_EQ(items.front().position, (Vec2{50, -30}));
  EXPECT_EQ(items.back().figure, kit::Figure::text);
  EXPECT_GT(items.back().position.y, -29);
}

}  // namespace
}  // namespace cairn::inspect
