#include "cairn/kit/digest.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace cairn::kit {
namespace {

TEST(Digest, DependsOnOrderAndCountButNotOnWidth) {
  EXPECT_NE(Digest().add(1, 2).value(), Digest().add(2, 1).value());
  EXPECT_NE(Digest().add(0).value(), Digest().add(0, 0).value());
  EXPECT_EQ(Digest().add(std::int8_t{-3}).value(), Digest().add(std::int64_t{-3}).value());
}

}  // namespace
}  // namespace cairn::kit
