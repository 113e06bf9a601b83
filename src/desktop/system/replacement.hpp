// Replacing a file all at once, or not at all.
#pragma once

#include <cstdio>
#include <filesystem>

namespace cairn::desktop {

/// A temporary file beside a target, which takes the target's name once it is whole. Otherwise it
/// is removed. A call that fails leaves the reason in `errno`. For the main thread only.
class Replacement {
 public:
  /// Whether the path leads to a regular file that has a name, or to none yet.
  static bool suits(const std::filesystem::path& path);

  /// If the path is a symbolic link, the link stays and the file that it leads to is replaced.
  explicit Replacement(const std::filesystem::path& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  Replacement(Replacement&&) = delete;
  Replacement& operator=(Replacement&&) = delete;
  ~Replacement();

  /// Makes the temporary file, with the target's permissions. Null if that fails, or if the target
  /// is read-only. The stream remains the replacement's to close.
  std::FILE* open();

  /// Waits until the contents are on the disk, and then renames the file.
  bool commit();

#ifndef _WIN32
  /// For a program that ends without destroying its objects, where Windows would do this itself.
  /// Returns whether there were any. A signal handler on the main thread may call it.
  static bool remove_all_temporaries();
#endif

 private:
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::FILE* stream_ = nullptr;  ///< Null unless the temporary file exists.
};

}  // namespace cairn::desktop
