#include "files.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <system_error>
#include <utility>

#include "failure.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} << 10U;

File open(const std::string& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), [](std::FILE* file) { return std::fclose(file); }};
}

std::string system_reason() { return std::generic_category().message(errno); }

Failure cannot_read(const std::string& name) {
  return {ExitStatus::bad_input, fmt::format("cannot read {}: {}", name, system_reason())};
}

Failure cannot_write(const std::string& name) {
  return {ExitStatus::failed, fmt::format("cannot write {}: {}", name, system_reason())};
}

void check_size(const std::string& path, std::uintmax_t bytes) {
  if (const Status size = scene::check_file_size(bytes); !size) {
    throw Failure(ExitStatus::bad_input, fmt::format("{}: {}", path, size.error().message));
  }
}

}  // namespace

std::string read_scene_file(const std::string& path) {
  const File file = open(path, "rb");
  if (!file) throw cannot_read(path);

  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
    check_size(path, size);
    bytes.reserve(size);
  }
  std::array<char, block_bytes> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw cannot_read(path);
    check_size(path, bytes.size() + count);
    bytes.append(block.data(), count);
  }
  return bytes;
}

Output::Output(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

Output Output::standard() {
  return {File(stdout, [](std::FILE* file) { return std::fflush(file); }), "standard output"};
}

Output Output::standard_error() {
  return {File(stderr, [](std::FILE* file) { return std::fflush(file); }), "standard error"};
}

Output Output::create(const std::string& path) {
  File file = open(path, "wb");
  if (!file) throw cannot_write(path);
  return {std::move(file), path};
}

void Output::drain() {
  if (buffer_.size() >= block_bytes) flush();
}

void Output::close() {
  flush();
  if (file_.get_deleter()(file_.release()) != 0) throw cannot_write(name_);
}

void Output::flush() {
  const std::size_t written = std::fwrite(buffer_.data(), 1, buffer_.size(), file_.get());
  if (written < buffer_.size()) throw cannot_write(name_);
  buffer_.clear();
}

}  // namespace cairn::app
