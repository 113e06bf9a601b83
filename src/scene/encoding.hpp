// From the bytes that an editor saved to UTF-8.
#pragma once

#include <string>

#include "cairn/result.hpp"

namespace cairn::scene {

/// Converts JSON in UTF-8, UTF-16 or UTF-32, in either byte order and with or without a byte-order
/// mark, to UTF-8 with no mark.
Result<std::string> to_utf8(std::string bytes);

}  // namespace cairn::scene
