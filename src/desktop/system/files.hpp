// What the standard library cannot do with files. posix/ and windows/ each define it.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace cairn::desktop {

/// A name in UTF-8. Given plain characters, MinGW's `path` would take each byte for a letter.
inline std::filesystem::path path_from(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

/// Tells a file from every other, by whatever name or stream it is reached.
struct FileIdentity {
  enum class Kind : std::uint8_t { regular, device, other };

  Kind kind = Kind::other;  ///< A terminal is a device, and so is the null device.
  std::array<std::uint64_t, 2> number{};

  bool operator==(const FileIdentity&) const = default;
};

/// None if there is no such file.
std::optional<FileIdentity> identity_of(const std::filesystem::path& path);
std::optional<FileIdentity> identity_of(std::FILE* stream);

bool is_terminal(std::FILE* stream);

/// Whether the path leads to a file that may be written.
bool is_writable(const std::filesystem::path& path);

/// Where programs keep what they store for this user. None if the environment does not say.
std::optional<std::filesystem::path> user_data_folder();

/// Makes a folder and its missing parents, which other users may not enter.
std::error_code create_private_folders(const std::filesystem::path& folder);

/// While it lives, other programs wait for their lock on the same folder. Where the folder cannot
/// be locked, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  FolderLock(FolderLock&&) = delete;
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock();

 private:
#ifdef _WIN32
  void* mutex_;
#else
  int descriptor_;
#endif
};

}  // namespace cairn::desktop
