#include "io/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <system_error>
#include <utility>

#include "cairn/kit/replay.hpp"
#include "io/failure.hpp"
#include "io/signals.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} << 10U;

File owning(std::FILE* opened) {
  return {opened, [](std::FILE* file) { return std::fclose(file); }};
}

File open(const std::string& path, const char* mode) {
  return owning(std::fopen(path.c_str(), mode));
}

File open(desktop::Replacement& replacement) {
  const SignalHold hold;
  File file = owning(replacement.open());
  if (file) hold.remove_on_signal(replacement.temporary());
  return file;
}

std::string system_reason() { return std::generic_category().message(errno); }

Failure cannot_read(const std::string& name) {
  return {ExitStatus::bad_input, fmt::format("cannot read {}: {}", name, system_reason())};
}

Failure cannot_write(const std::string& name) {
  return {ExitStatus::failed, fmt::format("cannot write {}: {}", name, system_reason())};
}

Failure cannot_create(const std::string& path) {
  const bool denied = errno == EACCES;
  Failure failure = cannot_write(path);
  if (!denied || access(path.c_str(), W_OK) != 0) return failure;
  return {failure.status(),
          fmt::format("{} in its folder, where the new file is made first", failure.what())};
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
  const File file = open(path, "rb");
  if (!file) throw cannot_read(path);
  const auto admit = [&](std::uintmax_t size) {
    if (const Status fits = check_size(size); !fits) {
      throw Failure(ExitStatus::bad_input, fmt::format("{}: {}", path, fits.error().message));
    }
  };

  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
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

void occupy_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

std::string read_scene_file(const std::string& path) {
  return read_file(path, scene::check_file_size);
}

std::string read_snapshot_file(const std::string& path) {
  return read_file(path, check_snapshot_size);
}

std::string read_replay_file(const std::string& path) { return read_file(path, check_replay_size); }

Failure refusal_of(const std::string& path, std::string_view bytes, const Error& error) {
  std::string message = fmt::format("{}: {}", path, error.message);
  const std::string_view sign = sign_of_text_mode(bytes);
  if (error.code != ErrorCode::conflict && !sign.empty()) {
    message +=
        fmt::format(".\nIt seems to have been copied as text ({}). Copy it as binary.", sign);
  }
  return {ExitStatus::bad_input, message};
}

bool is_same_file(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::exists(one, ignored)) {
    return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
  }
  const fs::path place = fs::weakly_canonical(fs::absolute(one, ignored), ignored);
  return !place.empty() && place == fs::weakly_canonical(fs::absolute(other, ignored), ignored);
}

Output::Output(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

Output Output::standard() {
  return {File(stdout, [](std::FILE* file) { return std::fflush(file); }), "standard output"};
}

Output Output::standard_error() {
  return {File(stderr, [](std::FILE* file) { return std::fflush(file); }), "standard error"};
}

Output Output::create(const std::string& path) {
  using desktop::Replacement;
  // Opened afresh, a stream that leads to a file would empty it, and keep a place of its own in it.
  if (path == "-" || Replacement::is_open_as(STDOUT_FILENO, path)) return standard();
  if (Replacement::is_open_as(STDERR_FILENO, path)) return standard_error();
  auto replacement = Replacement::suits(path) ? std::make_unique<Replacement>(path) : nullptr;
  File file = replacement ? open(*replacement) : open(path, "wb");
  if (!file) throw cannot_create(path);
  Output output(std::move(file), path);
  output.replacement_ = std::move(replacement);
  return output;
}

void Output::drain() {
  if (buffer_.size() >= block_bytes) flush();
}

void Output::close() {
  flush();
  if (file_.get_deleter()(file_.release()) != 0) throw cannot_write(name_);
  if (replacement_ && !replacement_->commit()) throw cannot_write(name_);
}

void Output::flush() {
  const std::size_t written = std::fwrite(buffer_.data(), 1, buffer_.size(), file_.get());
  if (written < buffer_.size()) throw cannot_write(name_);
  buffer_.clear();
}

}  // namespace cairn::app
