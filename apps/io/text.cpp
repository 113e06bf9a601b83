#include "io/text.hpp"

#include <cstddef>
#include <limits>
#include <optional>

#include "scene/encoding.hpp"

namespace cairn::app {
namespace {

constexpr std::size_t longest_name = 60;  ///< In characters.
constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();
constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

bool is_any(char32_t /*character*/) { return true; }

std::string keeping(bool (*wanted)(char32_t), std::string_view text, std::size_t longest) {
  std::string kept;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == longest) return kept + "...";
    const std::string_view before = text;
    const std::optional<char32_t> character = scene::take_character(text);
    kept += character && wanted(*character) ? before.substr(0, before.size() - text.size())
                                            : replacement_character;
  }
  return kept;
}

}  // namespace

std::string printable(std::string_view text) { return keeping(scene::is_shown, text, any_length); }

std::string abridged(std::string_view text) { return keeping(scene::is_shown, text, longest_name); }

std::string valid_utf8(std::string_view text) { return keeping(is_any, text, any_length); }

}  // namespace cairn::app
