// A file with joints opens with all that it held, whatever has become of the rules.
#include "world/saving/joint_fixture.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include "support/digest.hpp"
#include "support/files.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "world/saving/fixture.hpp"

namespace cairn::test {
namespace {

class FileWithJoints : public testing::Test {
 protected:
  void SetUp() override {
    opened.deserialize(bytes_in(CAIRN_FIXTURES "/version_2_joints.cairn")).value();
    add_new_joints(rebuilt);
  }

  World opened = empty_fixture_world();
  /// The same calls, with no step between them.
  World rebuilt = empty_fixture_world();
  VeteranJoints veterans = add_veteran_joints(rebuilt);
};

TEST_F(FileWithJoints, HasEveryOptionOfEveryJointAndLink) {
  const std::vector<Joint> found = opened.joints();
  const std::vector<Joint> expected = rebuilt.joints();
  ASSERT_EQ(found.size(), 6U);
  for (std::size_t i = 2; i < found.size(); ++i) {
    EXPECT_EQ(digest(found[i]), digest(expected[i])) << i;
  }
  ASSERT_EQ(opened.links().size(), 1U);
  EXPECT_EQ(digest(opened.links()), digest(rebuilt.links()));
}

TEST_F(FileWithJoints, HasTheLoadOfASleepingJoint) {
  const Joint shelf = opened.joint(veterans.shelf).value();
  EXPECT_TRUE(state(opened, shelf.a).asleep);
  EXPECT_THAT(shelf.force, is_near(-opened.gravity(), 0.01F));
  EXPECT_NEAR(shelf.torque, -opened.gravity().y, 0.01);
}

TEST_F(FileWithJoints, HasWholeTurnsAndGoesOnTurning) {
  EXPECT_NEAR(opened.joint(veterans.crank).value().angle, crank_turn, 0.01);
  run(opened, fixture_steps);
  EXPECT_NEAR(opened.joint(veterans.crank).value().angle, 2 * crank_turn, 0.01);
}

TEST_F(FileWithJoints, GivesOutTheHandleThatWasNext) {
  const JointOptions hinge{.a = opened.ids()[0]};
  EXPECT_EQ(opened.add_joint(hinge).value(), rebuilt.add_joint(hinge).value());
}

}  // namespace
}  // namespace cairn::test
