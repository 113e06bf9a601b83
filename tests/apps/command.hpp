// Runs the real command, in a folder of its own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace cairn::app {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

class Command : public ::testing::Test {
 protected:
  /// The folder starts with fall.json: one circle that falls from rest at the origin, for ever.
  void SetUp() override;
  void TearDown() override;

  /// Runs a line of bash in the folder, where `cairn` is the command and `$scenes` holds the
  /// shipped scenes. A pipeline fails if any part of it does.
  [[nodiscard]] Outcome shell(std::string_view line) const;

  void write(std::string_view name, std::string_view text) const;
  [[nodiscard]] std::string read(std::string_view name) const;
  [[nodiscard]] std::filesystem::path path(std::string_view name) const { return folder_ / name; }

 private:
  std::filesystem::path folder_;
};

}  // namespace cairn::app
