#include "desktop/system/files.hpp"

#include <cstdlib>

#include "desktop/system/windows/api.hpp"

namespace cairn::desktop {
namespace {

namespace fs = std::filesystem;

std::optional<FileIdentity> identity_in(HANDLE handle) {
  using enum FileIdentity::Kind;
  if (GetFileType(handle) == FILE_TYPE_CHAR) return FileIdentity{.kind = device};
  BY_HANDLE_FILE_INFORMATION file{};
  if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &file) == 0) {
    return std::nullopt;
  }
  const std::uint64_t index = std::uint64_t{file.nFileIndexHigh} << 32U | file.nFileIndexLow;
  return FileIdentity{(file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? other : regular,
                      {file.dwVolumeSerialNumber, index}};
}

}  // namespace

std::optional<FileIdentity> identity_of(const fs::path& path) {
  // To open a pipe is to connect to it.
  if (path.native().starts_with(LR"(\\.\pipe\)")) return FileIdentity{};
  HANDLE handle =
      CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
  const std::optional<FileIdentity> identity = identity_in(handle);
  CloseHandle(handle);
  return identity;
}

std::optional<FileIdentity> identity_of(std::FILE* stream) {
  return identity_in(handle_of(stream));
}

/// `_isatty` would count NUL too.
bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool is_writable(const fs::path& path) {
  constexpr int write_permission = 2;
  return _waccess(path.c_str(), write_permission) == 0;
}

std::optional<fs::path> user_data_folder() {
  const wchar_t* const folder = _wgetenv(L"APPDATA");
  if (folder == nullptr || !fs::path(folder).is_absolute()) return std::nullopt;
  return folder;
}

/// A new folder takes its parent's rights, and those of the user's data folder are private.
std::error_code create_private_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  return error;
}

/// Windows cannot lock a folder, so one mutex stands for them all.
FolderLock::FolderLock(const fs::path& /*folder*/)
    : mutex_(CreateMutexW(nullptr, FALSE, L"Local\\cairn-folder-lock")) {
  if (mutex_ != nullptr) WaitForSingleObject(mutex_, INFINITE);
}

FolderLock::~FolderLock() {
  if (mutex_ == nullptr) return;
  ReleaseMutex(mutex_);
  CloseHandle(mutex_);
}

}  // namespace cairn::desktop
