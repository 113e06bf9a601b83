#include "desktop/replacement.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace cairn::desktop {
namespace {

namespace fs = std::filesystem;

/// Unlike `canonical`, this also follows a link to a file that is not there yet.
fs::path through_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code not_a_link;
  for (int followed = 0; followed < most_links; ++followed) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat stream{};
  return fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev &&
         stream.st_ino == file.st_ino;
}

mode_t permissions_for(const fs::path& target) {
  constexpr mode_t all = 0777;
  constexpr mode_t read_and_write = 0666;
  if (struct stat old{}; stat(target.c_str(), &old) == 0) return old.st_mode & all;
  const mode_t withheld = umask(0);
  umask(withheld);
  return read_and_write & ~withheld;
}

/// Makes a rename outlast a power cut, on the file systems that can.
void sync_folder_of(const fs::path& file) {
  const int folder = ::open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

bool Replacement::suits(const std::string& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return errno == ENOENT && !path.empty();
  return S_ISREG(file.st_mode) && file.st_nlink > 0 && !is_open_as(STDOUT_FILENO, file) &&
         !is_open_as(STDERR_FILENO, file);
}

Replacement::Replacement(const std::string& path)
    : target_(through_links(path)), temporary_(target_.parent_path() / ".cairn-XXXXXX") {}

Replacement::~Replacement() {
  if (descriptor_ < 0) return;
  close(descriptor_);
  if (!committed_) unlink(temporary_.c_str());
}

std::FILE* Replacement::open() {
  // A rename would take no notice that the target is read-only.
  if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) return nullptr;
  descriptor_ = mkstemp(temporary_.data());
  if (descriptor_ < 0) return nullptr;
  fchmod(descriptor_, permissions_for(target_));  // Some file systems have no permissions.
  return fdopen(dup(descriptor_), "wb");
}

bool Replacement::commit() {
  committed_ = fsync(descriptor_) == 0 && std::rename(temporary_.c_str(), target_.c_str()) == 0;
  if (committed_) sync_folder_of(target_);
  return committed_;
}

}  // namespace cairn::desktop
