#include "io/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "desktop/system/files.hpp"
#include "io/failure.hpp"
#include "io/file.hpp"

namespace cairn::app {
namespace {

using desktop::FileIdentity;

std::optional<FileIdentity> identify(const std::string& path, bool written) {
  if (path != standard_stream) return desktop::identity_of(desktop::path_from(path));
  return desktop::identity_of(written ? stdout : stdin);
}

/// Whether two paths would lead to one file, once it is made.
bool is_same_place(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  if (one == standard_stream || other == standard_stream) return false;
  const auto place_of = [](const std::string& name) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(desktop::path_from(name), ignored), ignored);
  };
  const fs::path place = place_of(one);
  return !place.empty() && place == place_of(other);
}

/// A terminal or /dev/null counts only as "-", because nothing reads it back.
bool takes_standard_output(const NamedFile& file) {
  if (!file.path || file.written_by.empty()) return false;
  if (*file.path == standard_stream) return true;
  const std::optional<FileIdentity> target = identify(*file.path, true);
  return target && target->kind != FileIdentity::Kind::device &&
         target == desktop::identity_of(stdout);
}

void refuse_sharing_input(const NamedFile& file, const NamedFile& other) {
  const auto reads_it = [](const NamedFile& named) {
    return named.written_by.empty() && named.path == standard_stream;
  };
  if (!reads_it(file) || !reads_it(other)) return;
  throw Failure(ExitStatus::bad_input, fmt::format("the {} and the {} cannot share standard input",
                                                   other.role, file.role));
}

void refuse_overwriting(const NamedFile& file, const NamedFile& other) {
  if (!file.path || !other.path || file.written_by.empty()) return;
  // A stream is added to, so it cannot take the place of the file that it leads to.
  if (file.role == other.role && !takes_standard_output(file)) return;
  const std::optional<FileIdentity> target = identify(*file.path, true);
  const bool same = target ? target->kind == FileIdentity::Kind::regular &&
                                 target == identify(*other.path, !other.written_by.empty())
                           : is_same_place(*file.path, *other.path);
  if (!same) return;
  throw Failure(ExitStatus::bad_input, fmt::format("{}: writing {} would overwrite the {}",
                                                   file.written_by, *file.path, other.role));
}

}  // namespace

void refuse_clashes(std::span<const NamedFile> files, bool json) {
  std::string_view printer = json ? "--json" : "";
  for (const NamedFile& file : files) {
    if (takes_standard_output(file)) {
      if (!printer.empty()) {
        throw Failure(ExitStatus::bad_input, fmt::format("{} and {} cannot share standard output",
                                                         printer, file.written_by));
      }
      printer = file.written_by;
    }
    for (const NamedFile& earlier : std::span(files.data(), &file)) {
      refuse_sharing_input(file, earlier);
      refuse_overwriting(file, earlier);
    }
  }
}

Output report_stream(std::span<const NamedFile> files) {
  return std::ranges::any_of(files, takes_standard_output) ? Output::standard_error()
                                                           : Output::standard();
}

}  // namespace cairn::app
