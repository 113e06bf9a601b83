// What an example in the manual may take for granted.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <variant>
#include <vector>

#include "cairn/cairn.hpp"

/// Runs an example in an empty folder of its own.
class Example : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(std::filesystem::create_directory(folder_));
    std::filesystem::current_path(folder_);
  }
  void TearDown() override {
    std::filesystem::current_path(home_);
    std::filesystem::remove_all(folder_);
  }

 private:
  std::filesystem::path home_ = std::filesystem::current_path();
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("cairn-example-" + std::to_string(std::random_device{}()));
};

// Assertions hold in every kind of build.
#undef NDEBUG
#include <cassert>
