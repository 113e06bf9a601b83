#include "io/output.hpp"

#include <cerrno>
#include <filesystem>
#include <utility>

#include "desktop/system/files.hpp"
#include "io/failure.hpp"

namespace cairn::app {
namespace {

/// A stream that is another's to close.
File borrowing(std::FILE* stream) {
  return {stream, [](std::FILE* file) { return std::fflush(file); }};
}

/// Whether the path leads to the regular file that a stream has open.
bool is_open_as(std::FILE* stream, const std::filesystem::path& path) {
  const auto file = desktop::identity_of(path);
  return file && file->kind == desktop::FileIdentity::Kind::regular &&
         file == desktop::identity_of(stream);
}

Failure cannot_write(const std::string& name) {
  return {ExitStatus::failed, fmt::format("cannot write {}: {}", name, system_reason())};
}

Failure cannot_create(const std::string& path) {
  const bool denied = errno == EACCES;
  Failure failure = cannot_write(path);
  if (!denied || !desktop::is_writable(desktop::path_from(path))) return failure;
  return {failure.status(),
          fmt::format("{} in its folder, where the new file is made first", failure.what())};
}

}  // namespace

Output::Output(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

Output Output::standard() { return {borrowing(stdout), "standard output"}; }

Output Output::standard_error() { return {borrowing(stderr), "standard error"}; }

Output Output::create(const std::string& path) {
  using desktop::Replacement;
  const std::filesystem::path target = desktop::path_from(path);
  // Opened afresh, a stream that leads to a file would empty it, and keep a place of its own in it.
  if (path == standard_stream || is_open_as(stdout, target)) return standard();
  if (is_open_as(stderr, target)) return standard_error();
  auto replacement = Replacement::suits(target) ? std::make_unique<Replacement>(target) : nullptr;
  File file = replacement ? borrowing(replacement->open()) : owning(std::fopen(path.c_str(), "wb"));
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
