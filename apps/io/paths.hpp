// Keeping the files that a command names out of each other's way.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/output.hpp"

namespace cairn::app {

/// A file that a command may have been given.
struct NamedFile {
  std::string_view role;  ///< Such as "trace". A file may replace one of the same role.
  std::optional<std::string> path;
  std::string_view written_by{};  ///< The option that writes it. Empty if it is only read.
};

/// Throws a `Failure` if writing one file would spoil an earlier one, or if two things would share
/// standard input or output. `json` says that the report needs standard output.
void refuse_clashes(std::span<const NamedFile> files, bool json);

/// Standard output, or standard error if one of the files goes there.
Output report_stream(std::span<const NamedFile> files);

}  // namespace cairn::app
