#include "cairn/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace cairn {

std::string_view name(ErrorCode code) {
  switch (code) {
    case ErrorCode::not_finite:
      return "not_finite";
    case ErrorCode::not_positive:
      return "not_positive";
    case ErrorCode::out_of_range:
      return "out_of_range";
    case ErrorCode::inverted_bounds:
      return "inverted_bounds";
    case ErrorCode::stale_handle:
      return "stale_handle";
    case ErrorCode::unsupported:
      return "unsupported";
    case ErrorCode::inside_step:
      return "inside_step";
    case ErrorCode::malformed:
      return "malformed";
    case ErrorCode::bad_shape:
      return "bad_shape";
    case ErrorCode::conflict:
      return "conflict";
    case ErrorCode::too_new:
      return "too_new";
  }
  return "unknown";
}

void detail::abort_with(const Error& error) {
  const std::string line = "cairn: " + error.message + " (" + std::string(name(error.code)) + ")\n";
  static_cast<void>(std::fputs(line.c_str(), stderr));
  std::abort();
}

}  // namespace cairn
