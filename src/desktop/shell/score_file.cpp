#include "desktop/shell/score_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <fstream>
#include <span>
#include <system_error>
#include <utility>
#include <vector>

#include "desktop/system/files.hpp"
#include "desktop/system/replacement.hpp"

namespace cairn::desktop {
namespace {

namespace fs = std::filesystem;

/// Far more than a scorecard has, and enough to tell that a longer file is none.
constexpr std::size_t most_bytes = std::size_t{1} << 16U;

std::string system_reason() { return std::generic_category().message(errno); }

}  // namespace

std::optional<fs::path> default_score_folder() {
  if (const auto data = user_data_folder()) return *data / "cairn";
  return std::nullopt;
}

ScoreFile::ScoreFile(const fs::path& folder, const std::string& game, Warn warn)
    : path_((folder.empty() ? "." : folder) / path_from(game + ".score")), warn_(std::move(warn)) {
  const FolderLock lock(path_.parent_path());
  saved_ = read().value_or(kit::Scorecard{});
}

void ScoreFile::save(kit::Scorecard scorecard) {
  if (scorecard == saved_) return;
  if (const std::error_code error = create_private_folders(path_.parent_path())) {
    return give_up(error.message());
  }

  const FolderLock lock(path_.parent_path());
  std::optional<kit::Scorecard> stored = read();
  if (!stored) return;
  stored->best = std::max(stored->best, scorecard.best);
  if (scorecard.muted != saved_.muted) stored->muted = scorecard.muted;
  if (!write(*stored)) return give_up(system_reason());
  saved_ = scorecard;
}

std::optional<kit::Scorecard> ScoreFile::read() {
  std::error_code error;
  const fs::file_type type = fs::status(path_, error).type();
  if (type == fs::file_type::not_found) return kit::Scorecard{};
  if (type != fs::file_type::regular) {
    give_up(error ? error.message() : "it is not a regular file");
    return std::nullopt;
  }

  std::ifstream file(path_, std::ios::binary);
  std::vector<char> bytes(most_bytes);
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) {
    give_up(system_reason());
    return std::nullopt;
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));

  const Result<kit::Scorecard> stored = kit::read_scorecard(std::as_bytes(std::span(bytes)));
  if (stored) return stored.value();
  const Error& fault = stored.error();
  if (fault.code != ErrorCode::too_new && set_aside(fault.message)) return kit::Scorecard{};
  give_up(fault.message);
  return std::nullopt;
}

bool ScoreFile::set_aside(const std::string& reason) {
  const auto numbered = [&](int number) {
    return fs::path(path_) += ".damaged-" + std::to_string(number);
  };
  std::error_code error;
  int number = 1;
  while (fs::exists(fs::symlink_status(numbered(number), error))) ++number;
  fs::rename(path_, numbered(number), error);
  if (error) return false;
  warn_(path_.string() + ": " + reason + "; it is set aside as " + numbered(number).string());
  return true;
}

bool ScoreFile::write(kit::Scorecard scorecard) const {
  const std::vector<std::byte> bytes = kit::write_scorecard(scorecard);
  Replacement replacement(path_);
  std::FILE* const file = replacement.open();
  return file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
         replacement.commit();
}

void ScoreFile::give_up(const std::string& reason) {
  if (std::exchange(warned_, true)) return;
  warn_("the best score cannot be kept in " + path_.string() + ": " + reason);
}

}  // namespace cairn::desktop
