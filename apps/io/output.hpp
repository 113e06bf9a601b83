// Writing files. Whatever goes wrong throws a `Failure` that names the file.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "desktop/system/replacement.hpp"
#include "io/file.hpp"

namespace cairn::app {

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
  void write(std::span<const std::byte> bytes) {
    write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  }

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
