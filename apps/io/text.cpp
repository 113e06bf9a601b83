#include "io/text.hpp"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <cstddef>
#include <limits>

namespace cairn::app {
namespace {

constexpr std::size_t longest_name = 60;  ///< In characters.
constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();
constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

bool is_any(unsigned /*code*/) { return true; }

bool is_shown(unsigned code) {
  const auto within = [code](unsigned first, unsigned last) {
    return code >= first && code <= last;
  };
  const bool control = code < 0x20 || within(0x7F, 0x9F);
  // Line and paragraph separators, and the marks that reverse the text after them.
  const bool rearranges = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  return !control && !rearranges && !within(0xFFFE, 0xFFFF);
}

/// How many bytes the first character has, or 0 if it is not valid or not wanted.
std::size_t first_length(std::string_view text, bool (*wanted)(unsigned code)) {
  rapidjson::MemoryStream bytes(text.data(), text.size());
  unsigned code = 0;
  return rapidjson::UTF8<>::Decode(bytes, &code) && wanted(code) ? bytes.Tell() : 0;
}

std::string keeping(bool (*wanted)(unsigned code), std::string_view text, std::size_t longest) {
  std::string kept;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == longest) return kept + "...";
    const std::size_t length = first_length(text, wanted);
    kept += length > 0 ? text.substr(0, length) : replacement_character;
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return kept;
}

}  // namespace

bool is_printable(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = first_length(text, is_shown);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

std::string printable(std::string_view text) { return keeping(is_shown, text, any_length); }

std::string abridged(std::string_view text) { return keeping(is_shown, text, longest_name); }

std::string valid_utf8(std::string_view text) { return keeping(is_any, text, any_length); }

}  // namespace cairn::app
