#include "io/output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "io/failure.hpp"
#include "io/signals.hpp"

namespace cairn::app {
namespace {

File open_temporary(desktop::Replacement& replacement) {
  const SignalHold hold;
  File file = owning(replacement.open());
  if (file) hold.remove_on_signal(replacement.temporary());
  return file;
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

}  // namespace

void occupy_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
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
  if (path == standard_stream || Replacement::is_open_as(STDOUT_FILENO, path)) return standard();
  if (Replacement::is_open_as(STDERR_FILENO, path)) return standard_error();
  auto replacement = Replacement::suits(path) ? std::make_unique<Replacement>(path) : nullptr;
  File file = replacement ? open_temporary(*replacement) : owning(std::fopen(path.c_str(), "wb"));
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
