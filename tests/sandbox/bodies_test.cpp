// Adding, moving and erasing bodies in the sandbox.
#include <utility>
#include <vector>

#include "cairn/inspect/draw.hpp"
#include "support/matchers.hpp"
#include "visitor.hpp"

namespace cairn::games::sandbox {
namespace {

using test::is_near;
using testing::HasSubstr;
using Type = Visitor::Type;

/// No gravity, and a plank whose centre is at (30, 50), far from its origin.
constexpr std::string_view bench = R"({"bounds": {"min": [0, 0], "max": [100, 100]},
  "bodies": [{"name": "plank", "position": [10, 40], "shape": "box", "min": [0, 9], "max": [40, 11]}],
  "actions": [{"step": 50, "push": {"name": "plank", "impulse": [0, 0]}}]})";

/// The items that have the colour of kind 0.
std::vector<kit::DrawItem> things_seen(Visitor& visitor) {
  std::vector<kit::DrawItem> things;
  for (const kit::DrawItem& item : visitor.cabinet.draw().items()) {
    if (item.fill == inspect::color_of_kind(0)) things.push_back(item);
  }
  return things;
}

TEST(SandboxBodies, EachShapeInTurnCanBeAddedAndIsClearOfTheWalls) {
  using enum kit::Figure;
  Visitor visitor(R"({"bounds": {"min": [0, 0], "max": [100, 100]}})");
  for (const auto& [title, figure] : {std::pair{"Box", box},
                                      {"Capsule", capsule},
                                      {"Wedge", polygon},
                                      {"Star", polygon},
                                      {"Circle", circle}}) {
    visitor.tap("KeyN");
    EXPECT_THAT(visitor.words(), HasSubstr(title));
    visitor.right_click({0.1F, 99.9F});
    const std::vector<kit::DrawItem> things = things_seen(visitor);
    ASSERT_EQ(things.size(), 1U) << title;
    EXPECT_EQ(things[0].figure, figure) << title;
    EXPECT_NEAR(things[0].position.x - things[0].half_size.x, 0, 1e-3F) << title;
    EXPECT_NEAR(things[0].position.y + things[0].half_size.y, 100, 1e-3F) << title;
    visitor.tap("KeyR");
  }
}

TEST(SandboxBodies, OneIsCarriedByItsEndAndThrown) {
  Visitor visitor(bench);
  visitor.point(Type::down, visitor.on_screen({48, 50}));
  for (float y = 51; y < 60; ++y) visitor.point(Type::move, visitor.on_screen({48, y}));
  visitor.point(Type::up, visitor.on_screen({48, 60}));
  EXPECT_THAT(things_seen(visitor).at(0).position, is_near({30, 60}, 0.01F));
  visitor.tap("KeyS", 20);  // At one unit a step.
  EXPECT_THAT(things_seen(visitor).at(0).position, is_near({30, 80}, 0.05F));
}

TEST(SandboxBodies, APressBesideOneMissesItThoughItIsNearTheCentre) {
  Visitor visitor(bench);
  const std::uint64_t hash = visitor.hash();
  visitor.point(Type::down, visitor.on_screen({30, 54}));
  visitor.point(Type::up, visitor.on_screen({30, 70}));
  EXPECT_EQ(visitor.hash(), hash);
}

TEST(SandboxBodies, WhileRunningADraggedOneStopsWithItsEndAtTheWall) {
  Visitor visitor(bench);
  visitor.tap("Space");
  visitor.point(Type::down, visitor.on_screen({30, 50}));
  visitor.point(Type::move, visitor.on_screen({110, 30}));
  visitor.wait(40);
  EXPECT_THAT(things_seen(visitor).at(0).position, is_near({80, 30}, 0.2F));
}

TEST(SandboxBodies, TheKeyOrTheSwitchErasesOneAndARewindBringsItBack) {
  Visitor visitor(bench);
  visitor.point(Type::move, visitor.on_screen({12, 50}));
  visitor.tap("Delete");
  EXPECT_THAT(visitor.words(), HasSubstr("0 of 0 awake"));
  visitor.tap("KeyB");
  EXPECT_THAT(visitor.words(), HasSubstr("1 of 1 awake"));

  visitor.tap("KeyE");
  for (const Type type : {Type::down, Type::up}) visitor.point(type, visitor.on_screen({12, 50}));
  visitor.tap("Space");
  visitor.wait(60);  // Past an action on what is gone, which would pause it by failing.
  EXPECT_THAT(visitor.words(), HasSubstr("0 of 0 awake"));
}

}  // namespace
}  // namespace cairn::games::sandbox
