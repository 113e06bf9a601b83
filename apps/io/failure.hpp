// How the command ends when it cannot go on.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace cairn::app {

enum class ExitStatus : std::uint8_t {
  done = 0,
  failed = 1,     ///< The run could not do what was asked.
  bad_input = 2,  ///< The arguments, the scene file or the snapshot are at fault.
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

}  // namespace cairn::app
