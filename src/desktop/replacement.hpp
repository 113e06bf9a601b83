// Replacing a file all at once, or not at all.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace cairn::desktop {

/// A temporary file beside a target, which takes the target's name once it is whole. Otherwise it
/// is removed. A call that fails leaves the reason in `errno`.
class Replacement {
 public:
  /// Whether the path leads to the regular file that a descriptor has open.
  static bool is_open_as(int descriptor, const std::string& path);
  /// Whether the path leads to a regular file, or to none yet.
  static bool suits(const std::string& path);

  /// If the path is a symbolic link, the link stays and the file that it leads to is replaced.
  explicit Replacement(const std::string& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  Replacement(Replacement&&) = delete;
  Replacement& operator=(Replacement&&) = delete;
  ~Replacement();

  /// Makes the temporary file, with the target's permissions. Null if that fails. The caller closes
  /// the stream before `commit`.
  std::FILE* open();

  /// The temporary file's path, once it is open.
  [[nodiscard]] const std::string& temporary() const { return temporary_; }

  /// Waits until the contents are on the disk, and then renames the file.
  bool commit();

 private:
  std::filesystem::path target_;
  std::string temporary_;
  int descriptor_ = -1;
  bool committed_ = false;
};

}  // namespace cairn::desktop
