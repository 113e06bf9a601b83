#include "cairn/kit/timers.hpp"

#include <gtest/gtest.h>

namespace cairn::kit {
namespace {

TEST(Cooldown, IsReadyAgainAfterExactlyItsLength) {
  Cooldown cooldown(steps_in(0.5F));
  EXPECT_TRUE(cooldown.ready());
  cooldown.start();
  Stopwatch waited;
  for (; !cooldown.ready(); cooldown.tick()) {
    EXPECT_FLOAT_EQ(cooldown.progress(), waited.seconds() / 0.5F);
    waited.tick();
  }
  EXPECT_EQ(waited.steps(), 30);
}

}  // namespace
}  // namespace cairn::kit
