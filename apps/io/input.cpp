#include "io/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <system_error>
#include <utility>

#include "cairn/detail/envelope.hpp"
#include "cairn/kit/replay.hpp"
#include "cairn/tiled.hpp"
#include "desktop/system/files.hpp"
#include "io/failure.hpp"
#include "io/file.hpp"
#include "kit/replay_file.hpp"
#include "scene/limits.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

constexpr std::uint64_t max_snapshot_bytes = std::uint64_t{4} << 30U;

struct Unreadable : Failure {
  Unreadable(const std::string& path, const std::string& why)
      : Failure(ExitStatus::bad_input, fmt::format("cannot read {}: {}", path, why)), reason(why) {}

  std::string reason;
};

/// A file, a pipe or standard input, of which no more is read than is asked for.
class Input {
 public:
  explicit Input(std::string path) : path_(std::move(path)) {
    if (path_ == standard_stream) return;
    file_ = owning(std::fopen(path_.c_str(), "rb"));
    if (!file_) throw cannot_read();
    std::error_code no_size;
    const std::uintmax_t size = std::filesystem::file_size(desktop::path_from(path_), no_size);
    if (!no_size) size_ = size;
  }

  /// None for a pipe or a device.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }

  /// Appends to `bytes` until they number `count`, or the file ends.
  void fill(std::string& bytes, std::uint64_t count) {
    bytes.reserve(static_cast<std::size_t>(std::min(count, size_.value_or(0))));
    std::array<char, block_bytes> block{};
    while (bytes.size() < count && std::feof(file_.get()) == 0) {
      const std::uint64_t wanted = std::min<std::uint64_t>(block.size(), count - bytes.size());
      const std::size_t got =
          std::fread(block.data(), 1, static_cast<std::size_t>(wanted), file_.get());
      if (std::ferror(file_.get()) != 0) throw cannot_read();
      bytes.append(block.data(), got);
    }
  }

  [[nodiscard]] Failure refusal(const Error& error) const {
    return {ExitStatus::bad_input, fmt::format("{}: {}", path_, error.message)};
  }

 private:
  [[nodiscard]] Unreadable cannot_read() const { return {path_, system_reason()}; }

  std::string path_;
  File file_{stdin, [](std::FILE* /*standard*/) { return 0; }};
  std::optional<std::uint64_t> size_;
};

std::string read_sealed_file(const std::string& path, const detail::Envelope& envelope,
                             std::uint64_t most_bytes) {
  Input input(path);
  std::string bytes;
  input.fill(bytes, detail::Envelope::start_size);
  const std::uint64_t size =
      required(envelope.size_of(std::as_bytes(std::span(bytes)), input.size()), path);
  if (size > most_bytes) {
    throw input.refusal(envelope.refuse(fmt::format(
        "is too long: it says it has {} bytes, and the limit is {} MiB", size, most_bytes >> 20U)));
  }
  // One byte more shows a pipe that holds more than it says.
  input.fill(bytes, size + 1);
  return bytes;
}

}  // namespace

std::string read_scene_file(const std::string& path) {
  Input input(path);
  const auto admit = [&](std::uint64_t size) {
    if (const Status fits = scene::check_file_size(size); !fits) throw input.refusal(fits.error());
  };
  admit(input.size().value_or(0));
  std::string bytes;
  input.fill(bytes, scene::max_file_bytes + 1);
  admit(bytes.size());
  for (const detail::Envelope& sealed : {detail::snapshot_envelope, kit::replay_envelope}) {
    if (!bytes.starts_with(sealed.magic)) continue;
    throw Failure(ExitStatus::bad_input,
                  fmt::format("{}: expected a scene, found a {}", path, sealed.noun));
  }
  return bytes;
}

Result<std::string> read_map_file(const std::string& path) {
  try {
    Input input(path == standard_stream ? "./" + path : path);
    std::string bytes;
    // One byte more is enough for the importer to refuse it.
    input.fill(bytes, tiled::max_unpacked_bytes + 1);
    return bytes;
  } catch (const Unreadable& failure) {
    return Error{.message = failure.reason};
  }
}

std::string read_snapshot_file(const std::string& path) {
  return read_sealed_file(path, detail::snapshot_envelope, max_snapshot_bytes);
}

std::string read_replay_file(const std::string& path) {
  return read_sealed_file(path, kit::replay_envelope, kit::max_replay_bytes);
}

}  // namespace cairn::app
