#include "io/input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "cairn/kit/replay.hpp"
#include "io/file.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

Failure cannot_read(const std::string& name) {
  return {ExitStatus::bad_input, fmt::format("cannot read {}: {}", name, system_reason())};
}

Status check_snapshot_size(std::uintmax_t bytes) {
  constexpr std::uintmax_t most_gibibytes = 4;
  if (bytes <= most_gibibytes << 30U) return {};
  return Error{.code = ErrorCode::out_of_range,
               .message = fmt::format("the file is over the limit of {} GiB", most_gibibytes)};
}

Status check_replay_size(std::uintmax_t bytes) {
  if (bytes <= kit::max_replay_bytes) return {};
  return Error{.code = ErrorCode::out_of_range,
               .message = fmt::format("the file is too long for a replay, whose limit is {} MiB",
                                      kit::max_replay_bytes >> 20U)};
}

std::string read_file(const std::string& path, Status (*check_size)(std::uintmax_t)) {
  const bool standard = path == standard_stream;
  const File file =
      standard ? File(stdin, [](std::FILE*) { return 0; }) : owning(std::fopen(path.c_str(), "rb"));
  if (!file) throw cannot_read(path);
  const auto admit = [&](std::uintmax_t size) {
    if (const Status fits = check_size(size); !fits) {
      throw Failure(ExitStatus::bad_input, fmt::format("{}: {}", path, fits.error().message));
    }
  };

  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size);
      !standard && !no_size) {
    admit(size);
    bytes.reserve(size);
  }
  std::array<char, block_bytes> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw cannot_read(path);
    admit(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  return bytes;
}

/// The sign that a damaged snapshot or replay bears of having been treated as text, if any.
std::string_view sign_of_text_mode(std::string_view bytes) {
  using namespace std::string_view_literals;
  const auto has_pair = [bytes](auto test) {
    return std::ranges::adjacent_find(bytes, test) != bytes.end();
  };
  if (bytes.substr(0, 16).find("C\0A\0I\0R\0N"sv) != bytes.npos) return "it is in UTF-16";
  if (bytes.starts_with("\357\273\277CAIRN")) return "it has a byte-order mark";
  if (!bytes.starts_with("CAIRN")) return {};

  // Raw numbers are never all good UTF-8, in which no plain byte has a continuing one after it.
  const auto continues = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
  const auto breaks_utf8 = [&](unsigned char before, unsigned char at) {
    return before < 0x80U && continues(at);
  };
  if (std::ranges::any_of(bytes, continues) && !has_pair(breaks_utf8)) return "it is in UTF-8";

  const auto is_bare_line_feed = [](char before, char at) { return at == '\n' && before != '\r'; };
  const bool all_returns = bytes.find("\r\n") != bytes.npos && !has_pair(is_bare_line_feed);
  return all_returns ? "each LF has become CR LF" : "";
}

}  // namespace

std::string read_scene_file(const std::string& path) {
  return read_file(path, scene::check_file_size);
}

std::string read_snapshot_file(const std::string& path) {
  return read_file(path, check_snapshot_size);
}

std::string read_replay_file(const std::string& path) { return read_file(path, check_replay_size); }

Failure refusal_of(const std::string& path, std::string_view bytes, const Error& error) {
  const std::string message = fmt::format("{}: {}", path, error.message);
  const std::string_view sign = sign_of_text_mode(bytes);
  if (error.code == ErrorCode::conflict || sign.empty()) return {ExitStatus::bad_input, message};
  return {ExitStatus::bad_input, message + ".",
          fmt::format("It seems to have been copied as text ({}). Copy it as binary.", sign)};
}

}  // namespace cairn::app
