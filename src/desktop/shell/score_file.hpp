// Keeping a game's scorecard on the disk.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cairn/kit/scorecard.hpp"

namespace cairn::desktop {

/// `cairn` in the user's data folder. None if the environment names no such folder.
std::optional<std::filesystem::path> default_score_folder();

/// One game's file, which other programs may share. Nothing that goes wrong is worse than a
/// warning, and no file is replaced that was not understood.
class ScoreFile {
 public:
  using Warn = std::function<void(std::string_view message)>;

  /// Reads the file, if there is one.
  ScoreFile(const std::filesystem::path& folder, const std::string& game, Warn warn);

  /// As it was read, or as it was last saved.
  [[nodiscard]] kit::Scorecard scorecard() const { return saved_; }

  /// Stores what has changed since. A higher score in the file stays.
  void save(kit::Scorecard scorecard);

 private:
  /// None if the file must be left alone.
  std::optional<kit::Scorecard> read();
  bool set_aside(const std::string& reason);
  [[nodiscard]] bool write(kit::Scorecard scorecard) const;
  void give_up(const std::string& reason);

  std::filesystem::path path_;
  Warn warn_;
  kit::Scorecard saved_{};
  bool warned_ = false;
};

}  // namespace cairn::desktop
