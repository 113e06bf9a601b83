// Making anyone's bytes safe to show. A name from a file or an argument may hold anything.
#pragma once

#include <string>
#include <string_view>

namespace cairn::app {

/// The text on one line, with U+FFFD for each character that a terminal would obey or XML refuse,
/// and for each byte that is not UTF-8.
std::string printable(std::string_view text);

/// Likewise, and cut short if it would crowd a line of a report.
std::string abridged(std::string_view text);

/// The text with U+FFFD for each byte that keeps it from being valid UTF-8.
std::string valid_utf8(std::string_view text);

}  // namespace cairn::app
