// What reading and writing files have in common.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace cairn::app {

/// In place of a path, this means standard input or standard output.
inline constexpr std::string_view standard_stream = "-";

/// How much is worth a system call.
inline constexpr std::size_t block_bytes = std::size_t{64} << 10U;

/// An open file, with the function that ends its use.
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

inline File owning(std::FILE* opened) {
  return {opened, [](std::FILE* file) { return std::fclose(file); }};
}

/// The words for `errno`.
inline std::string system_reason() { return std::generic_category().message(errno); }

}  // namespace cairn::app
