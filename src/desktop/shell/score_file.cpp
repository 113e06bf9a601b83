#include "desktop/shell/score_file.hpp"

#include <SDL_stdinc.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <fstream>
#include <span>
#include <system_error>
#include <utility>
#include <vector>

#include "desktop/replacement.hpp"

namespace cairn::desktop {
namespace {

namespace fs = std::filesystem;

/// Far more than a scorecard has, and enough to tell that a longer file is none.
constexpr std::size_t most_bytes = std::size_t{1} << 16U;

std::string system_reason() { return std::generic_category().message(errno); }

/// Keeps other programs from coming between the reading of a file and its replacement. Where the
/// folder cannot be locked, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  FolderLock(FolderLock&&) = delete;
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }

 private:
  int descriptor_;
};

/// The XDG specification says to ignore a path that is not absolute.
std::optional<fs::path> folder_in(const char* variable) {
  const char* const value = SDL_getenv(variable);
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return value;
}

}  // namespace

std::optional<fs::path> default_score_folder() {
  if (const auto data = folder_in("XDG_DATA_HOME")) return *data / "cairn";
  if (const auto home = folder_in("HOME")) return *home / ".local/share/cairn";
  return std::nullopt;
}

ScoreFile::ScoreFile(const fs::path& folder, const std::string& game, Warn warn)
    : path_((folder.empty() ? "." : folder) / (game + ".score")), warn_(std::move(warn)) {
  const FolderLock lock(path_.parent_path());
  saved_ = read().value_or(kit::Scorecard{});
}

void ScoreFile::save(kit::Scorecard scorecard) {
  if (scorecard == saved_) return;
  std::error_code error;
  fs::create_directories(path_.parent_path(), error);
  if (error) return give_up(error.message());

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
    return path_.string() + ".damaged-" + std::to_string(number);
  };
  std::error_code error;
  int number = 1;
  while (fs::exists(fs::symlink_status(numbered(number), error))) ++number;
  fs::rename(path_, numbered(number), error);
  if (!error) warn_(path_.string() + ": " + reason + "; it is set aside as " + numbered(number));
  return !error;
}

bool ScoreFile::write(kit::Scorecard scorecard) const {
  const std::vector<std::byte> bytes = kit::write_scorecard(scorecard);
  Replacement replacement(path_);
  std::FILE* const file = replacement.open();
  if (file == nullptr) return false;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && written && replacement.commit();
}

void ScoreFile::give_up(const std::string& reason) {
  if (std::exchange(warned_, true)) return;
  warn_("the best score cannot be kept in " + path_.string() + ": " + reason);
}

}  // namespace cairn::desktop
