#include "desktop/system/replacement.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <utility>
#include <vector>

#include "desktop/system/files.hpp"

namespace cairn::desktop {
namespace {

/// The temporary files that exist. Never freed, because a signal can come while the program exits.
std::vector<const char*>* temporaries = nullptr;

/// Keeps signals waiting while it lives, so that a handler finds the list whole and true.
class SignalHold {
 public:
  SignalHold() {
    sigset_t all{};
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  SignalHold(const SignalHold&) = delete;
  SignalHold& operator=(const SignalHold&) = delete;
  SignalHold(SignalHold&&) = delete;
  SignalHold& operator=(SignalHold&&) = delete;
  ~SignalHold() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// Makes a rename outlast a power cut, on the file systems that can.
void sync_folder_of(const std::filesystem::path& file) {
  const int folder = ::open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

bool Replacement::suits(const std::filesystem::path& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return errno == ENOENT && !path.empty();
  return S_ISREG(file.st_mode) && file.st_nlink > 0;
}

Replacement::~Replacement() {
  if (stream_ == nullptr) return;
  std::fclose(stream_);
  const SignalHold hold;
  unlink(temporary_.c_str());
  std::erase(*temporaries, temporary_.c_str());
}

std::FILE* Replacement::open() {
  // A rename would take no notice that the target is read-only.
  if (!is_writable(target_) && errno != ENOENT) return nullptr;
  struct stat old{};
  const bool exists = stat(target_.c_str(), &old) == 0;
  const mode_t permissions = exists ? old.st_mode & 0777U : 0666U;

  const SignalHold hold;
  if (temporaries == nullptr) temporaries = new std::vector<const char*>;
  temporaries->reserve(temporaries->size() + 1);
  const int file = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
  if (file < 0) return nullptr;
  if (exists) fchmod(file, permissions);  // In spite of the umask. Some file systems have none.
  stream_ = fdopen(file, "wb");
  if (stream_ != nullptr) {
    temporaries->push_back(temporary_.c_str());
  } else {
    close(file);
    unlink(temporary_.c_str());
  }
  return stream_;
}

bool Replacement::commit() {
  if (std::fflush(stream_) != 0 || fsync(fileno(stream_)) != 0) return false;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) return false;
  std::fclose(std::exchange(stream_, nullptr));
  sync_folder_of(target_);
  const SignalHold hold;
  std::erase(*temporaries, temporary_.c_str());
  return true;
}

bool Replacement::remove_all_temporaries() {
  if (temporaries == nullptr) return false;
  bool removed = false;
  for (const char* path : *temporaries) removed = unlink(path) == 0 || removed;
  return removed;
}

}  // namespace cairn::desktop
