// How the command ends when it cannot go on.
#pragma once

#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <utility>

#include "cairn/result.hpp"

namespace cairn::app {

enum class ExitStatus : std::uint8_t {
  done = 0,
  failed = 1,     ///< The run could not do what was asked.
  bad_input = 2,  ///< The arguments are at fault, or a file that is read.
};

/// Carries a message and an exit status to `main`.
class Failure : public std::runtime_error {
 public:
  Failure(ExitStatus status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  [[nodiscard]] ExitStatus status() const { return status_; }

 private:
  ExitStatus status_;
};

/// The value of a call whose failure is no fault of the arguments.
template <class T>
T required(Result<T> result) {
  if (!result) throw Failure(ExitStatus::failed, result.error().message);
  return std::move(result).value();
}

/// The value of a call, or a `Failure` that blames a file.
template <class T>
T required(Result<T> result, const std::string& file, ExitStatus status = ExitStatus::bad_input) {
  if (!result) throw Failure(status, file + ": " + result.error().message);
  return std::move(result).value();
}

/// Says on standard error why the command ends.
inline void complain(const char* message) { std::fprintf(stderr, "cairn: %s\n", message); }

}  // namespace cairn::app
