// How the command ends when it cannot go on.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "cairn/result.hpp"

namespace cairn::app {

enum class ExitStatus : std::uint8_t {
  done = 0,
  failed = 1,     ///< The run could not do what was asked.
  bad_input = 2,  ///< The arguments are at fault, or a file that is read.
};

/// Carries a message and an exit status to `main`. The message may quote any bytes, and is shown
/// on one line. Advice, if there is any, goes on the next.
class Failure : public std::exception {
 public:
  Failure(ExitStatus status, std::string message, std::string advice = {})
      : status_(status), message_(std::move(message)), advice_(std::move(advice)) {}

  [[nodiscard]] ExitStatus status() const { return status_; }
  [[nodiscard]] const std::string& message() const { return message_; }
  [[nodiscard]] const std::string& advice() const { return advice_; }
  [[nodiscard]] const char* what() const noexcept override { return message_.c_str(); }

 private:
  ExitStatus status_;
  std::string message_;
  std::string advice_;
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

/// Every error and warning reaches standard error through these, which make it printable.
void complain(std::string_view message);
void complain(const Failure& failure);

}  // namespace cairn::app
