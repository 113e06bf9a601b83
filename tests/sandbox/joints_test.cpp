// Dragging with a grab, and dragging what has joints.
#include "support/matchers.hpp"
#include "visitor.hpp"

namespace cairn::games::sandbox {
namespace {

using test::is_near;
using Type = Visitor::Type;

/// Two circles that are welded together, and a third on an arm of length 20 about (50, 20).
constexpr std::string_view mechanisms = R"({"bounds": {"min": [0, 0], "max": [100, 100]},
  "circles": [{"name": "big", "position": [20, 70], "radius": 4}, {"name": "small", "position": [30, 70], "radius": 3},
              {"name": "knob", "position": [70, 20], "radius": 5}],
  "joints": [{"type": "weld", "a": "small", "b": "big", "point": [25, 70]}, {"type": "hinge", "a": "knob", "point": [50, 20]}]})";

constexpr std::string_view ball_on_the_floor =
    R"({"gravity": [0, -250], "bounds": {"min": [0, 0], "max": [100, 100]},
  "circles": [{"position": [50, 4], "radius": 4}]})";

void lift_the_ball(Visitor& visitor) {
  visitor.tap("Space");
  visitor.point(Type::down, visitor.on_screen({53, 4}));
  visitor.point(Type::move, visitor.on_screen({50, 60}));
  visitor.wait(180);
}

TEST(SandboxGrab, AThingHangsFromThePointThatWasTaken) {
  Visitor visitor(ball_on_the_floor);
  lift_the_ball(visitor);
  EXPECT_THAT(visitor.circle(4), is_near({50, 57}, 0.3F));
}

TEST(SandboxGrab, ItFallsOnceItIsLetGo) {
  Visitor visitor(ball_on_the_floor);
  lift_the_ball(visitor);
  visitor.point(Type::up, visitor.on_screen({50, 60}));
  visitor.wait(120);
  EXPECT_NEAR(visitor.circle(4).y, 4, 0.1F);
}

TEST(SandboxGrab, ARewindToWhenItWasHeldLeavesItFree) {
  Visitor visitor(ball_on_the_floor);
  lift_the_ball(visitor);
  visitor.tap("KeyB", 3);
  ASSERT_GT(visitor.circle(4).y, 50);
  visitor.tap("Space");
  visitor.wait(120);
  EXPECT_NEAR(visitor.circle(4).y, 4, 0.1F);
}

TEST(SandboxGrab, WhatIsOnAHingeGoesAsNearToThePointerAsItCan) {
  Visitor visitor(mechanisms);
  visitor.tap("Space");
  visitor.point(Type::down, visitor.on_screen({70, 20}));
  visitor.point(Type::move, visitor.on_screen({50, 50}));
  visitor.wait(120);
  EXPECT_THAT(visitor.circle(5), is_near({50, 40}, 0.3F));
}

TEST(SandboxGrab, WhatIsJoinedIsCarriedAndThrownAsOne) {
  Visitor visitor(mechanisms);
  visitor.point(Type::down, visitor.on_screen({20, 70}));
  for (float x = 21; x < 30; ++x) visitor.point(Type::move, visitor.on_screen({x, 70}));
  visitor.point(Type::up, visitor.on_screen({30, 70}));
  EXPECT_THAT(visitor.circle(3), is_near({40, 70}, 0.01F));
  visitor.tap("KeyS", 20);  // At one unit a step.
  EXPECT_THAT(visitor.circle(3), is_near({60, 70}, 0.05F));
}

TEST(SandboxGrab, WhatIsJoinedToTheWorldStaysPutWhilePaused) {
  Visitor visitor(mechanisms);
  const std::uint64_t hash = visitor.hash();
  visitor.point(Type::down, visitor.on_screen({70, 20}));
  visitor.point(Type::up, visitor.on_screen({90, 50}));
  EXPECT_EQ(visitor.hash(), hash);
}

}  // namespace
}  // namespace cairn::games::sandbox
