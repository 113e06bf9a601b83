// From the bytes that an editor saved to UTF-8, and from that to characters.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cairn/result.hpp"

namespace cairn::scene {

/// Converts JSON in UTF-16 or UTF-32, in either byte order, to UTF-8. Anything else is left as it
/// is, since a comment may be in any encoding. No byte-order mark stays.
Result<std::string> to_utf8(std::string bytes);

/// Removes the first character from text that is not empty, or one byte if that is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text);

/// False for a character that a terminal would obey, or XML refuse.
bool is_shown(char32_t character);

}  // namespace cairn::scene
