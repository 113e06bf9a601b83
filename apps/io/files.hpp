// Reading and writing files. Whatever goes wrong throws a `Failure` that names the file.
#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "cairn/result.hpp"
#include "desktop/replacement.hpp"
#include "io/failure.hpp"

namespace cairn::app {

/// A standard stream that the parent has closed would give its number to the next file that is
/// opened, and what is printed would end up in there. After this, printing on it fails.
void occupy_standard_streams();

/// The bytes of a scene file, which may be a pipe. Stops reading at the limit on its size.
std::string read_scene_file(const std::string& path);

/// Likewise for a snapshot.
std::string read_snapshot_file(const std::string& path);

/// Likewise for a replay.
std::string read_replay_file(const std::string& path);

/// Why a snapshot or a replay was refused, and how it came to be damaged if its bytes show that.
Failure refusal_of(const std::string& path, std::string_view bytes, const Error& error);

/// Whether two paths lead to one regular file, or would once it is made.
bool is_same_file(const std::string& one, const std::string& other);

/// An open file, with the function that ends its use.
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A buffered destination for text or bytes. It is complete only once `close` has returned.
class Output {
 public:
  static Output standard();
  static Output standard_error();
  /// A regular file keeps its old contents until `close` puts the new ones in their place. Anything
  /// else, such as a pipe, is written as the bytes come.
  static Output create(const std::string& path);

  /// Where to format text. Call `drain` now and then.
  [[nodiscard]] fmt::appender appender() { return fmt::appender(buffer_); }

  void write(std::string_view text) { buffer_.append(text); }

  /// Passes the buffer on to the file, if enough has gathered to be worth a system call.
  void drain();

  void close();

 private:
  Output(File file, std::string name);

  void flush();

  std::unique_ptr<desktop::Replacement> replacement_;  ///< Null unless the file is a temporary one.
  File file_;
  std::string name_;
  fmt::memory_buffer buffer_;
};

}  // namespace cairn::app
