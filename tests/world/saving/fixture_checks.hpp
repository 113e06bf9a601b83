// What holds for the files of every format.
#pragma once

#include <gmock/gmock.h>

#include <cstddef>
#include <vector>

#include "support/digest.hpp"
#include "support/matchers.hpp"

namespace cairn::test {

/// Those of `add_veterans` have settled and sleep. Those of `add_newcomers` are as they were added.
inline void expect_the_fixtures_circles(const World& opened, const World& rebuilt) {
  const std::vector<Circle> found = opened.circles();
  const std::vector<Circle> expected = rebuilt.circles();
  ASSERT_EQ(found.size(), 6U);
  for (std::size_t i = 0; i < found.size(); ++i) {
    Circle circle = expected[i];
    if (i < 3) {
      EXPECT_THAT(found[i].position, is_near(circle.position, 0.02F));
      circle.position = found[i].position;
      circle.asleep = true;
    }
    EXPECT_EQ(digest(found[i]), digest(circle)) << circle.id;
  }
}

}  // namespace cairn::test
