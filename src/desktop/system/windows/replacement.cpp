#include "desktop/system/replacement.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "desktop/system/files.hpp"
#include "desktop/system/windows/api.hpp"

namespace cairn::desktop {
namespace {

/// Passes on whether a call of Windows succeeded, and puts its reason in `errno` if not.
bool succeeded(BOOL result) {
  if (result != 0) return true;
  const std::error_condition reason =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = reason.category() == std::generic_category() ? reason.value() : EIO;
  return false;
}

/// A file that is so marked goes when it is closed, however the program ends.
bool mark_for_removal(HANDLE file, bool marked) {
  FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(marked)};
  return succeeded(
      SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition));
}

}  // namespace

bool Replacement::suits(const std::filesystem::path& path) {
  const std::optional<FileIdentity> file = identity_of(path);
  return file ? file->kind == FileIdentity::Kind::regular : !path.empty();
}

Replacement::~Replacement() {
  if (stream_ != nullptr) std::fclose(stream_);
}

std::FILE* Replacement::open() {
  if (!is_writable(target_) && errno != ENOENT) return nullptr;
  HANDLE file = CreateFileW(temporary_.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, CREATE_NEW,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (!succeeded(file != INVALID_HANDLE_VALUE ? TRUE : FALSE)) return nullptr;
  mark_for_removal(file, true);
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY);
  if (descriptor < 0) {
    CloseHandle(file);
    return nullptr;
  }
  stream_ = _fdopen(descriptor, "wb");
  if (stream_ == nullptr) _close(descriptor);
  return stream_;
}

bool Replacement::commit() {
  if (std::fflush(stream_) != 0 || !succeeded(FlushFileBuffers(handle_of(stream_))) ||
      !mark_for_removal(handle_of(stream_), false)) {
    return false;
  }
  std::fclose(std::exchange(stream_, nullptr));
  const bool renamed = succeeded(MoveFileExW(temporary_.c_str(), target_.c_str(),
                                             MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
  if (!renamed) DeleteFileW(temporary_.c_str());
  return renamed;
}

}  // namespace cairn::desktop
