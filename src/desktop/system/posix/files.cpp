#include "desktop/system/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace cairn::desktop {
namespace {

namespace fs = std::filesystem;

FileIdentity identity_in(const struct stat& file) {
  using enum FileIdentity::Kind;
  const FileIdentity::Kind special = S_ISCHR(file.st_mode) ? device : other;
  return {S_ISREG(file.st_mode) ? regular : special,
          {static_cast<std::uint64_t>(file.st_dev), file.st_ino}};
}

/// The XDG specification says to ignore a path that is not absolute.
std::optional<fs::path> folder_in(const char* variable) {
  const char* const value =
      std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets it
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return value;
}

}  // namespace

std::optional<FileIdentity> identity_of(const fs::path& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return std::nullopt;
  return identity_in(file);
}

std::optional<FileIdentity> identity_of(std::FILE* stream) {
  struct stat file{};
  if (fstat(fileno(stream), &file) != 0) return std::nullopt;
  return identity_in(file);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool is_writable(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

std::optional<fs::path> user_data_folder() {
  if (auto data = folder_in("XDG_DATA_HOME")) return data;
  if (const auto home = folder_in("HOME")) return *home / ".local/share";
  return std::nullopt;
}

std::error_code create_private_folders(const fs::path& folder) {
  fs::path made;
  for (const fs::path& part : folder) {
    made /= part;
    std::error_code unseen;
    if (fs::is_directory(made, unseen)) continue;
    if (mkdir(made.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
      return {errno, std::generic_category()};
    }
  }
  return {};
}

FolderLock::FolderLock(const fs::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace cairn::desktop
