#include "desktop/replacement.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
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

/// Like `mkstemp`, but with as much of these permissions as the umask allows.
int create_in(const fs::path& folder, mode_t permissions, std::string& path) {
  for (std::random_device random;;) {
    path = folder / std::string(".cairn-").append(std::to_string(random()));
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (file >= 0 || errno != EEXIST) return file;
  }
}

/// Makes a rename outlast a power cut, on the file systems that can.
void sync_folder_of(const fs::path& file) {
  const int folder = ::open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

bool Replacement::is_open_as(int descriptor, const std::string& path) {
  struct stat file{};
  struct stat stream{};
  return stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) &&
         fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev &&
         stream.st_ino == file.st_ino;
}

bool Replacement::suits(const std::string& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return errno == ENOENT && !path.empty();
  return S_ISREG(file.st_mode) && file.st_nlink > 0;
}

Replacement::Replacement(const std::string& path) : target_(through_links(path)) {}

Replacement::~Replacement() {
  if (descriptor_ < 0) return;
  close(descriptor_);
  if (!committed_) unlink(temporary_.c_str());
}

std::FILE* Replacement::open() {
  // A rename would take no notice that the target is read-only.
  if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) return nullptr;
  struct stat old{};
  const bool exists = stat(target_.c_str(), &old) == 0;
  const mode_t permissions = exists ? old.st_mode & 0777U : 0666U;
  descriptor_ = create_in(target_.parent_path(), permissions, temporary_);
  if (descriptor_ < 0) return nullptr;
  if (exists) fchmod(descriptor_, permissions);  // Some file systems have none.
  return fdopen(dup(descriptor_), "wb");
}

bool Replacement::commit() {
  committed_ = fsync(descriptor_) == 0 && std::rename(temporary_.c_str(), target_.c_str()) == 0;
  if (committed_) sync_folder_of(target_);
  return committed_;
}

}  // namespace cairn::desktop
