// Numbers in messages. The compiled parts of {fmt} and of std::to_chars would be a sixth of the
// module, and JavaScript already knows how to find a number's shortest digits.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "host.hpp"

namespace {

using cairn::web::host::spell;
using cairn::web::host::Spelling;

std::string text_of_fraction(double value, Spelling spelling) {
  std::array<char, 32> digits{};
  return {digits.data(), spell(value, spelling, digits.data(), digits.size())};
}

std::string text_of_integer(std::uint64_t magnitude, bool negative, bool hexadecimal) {
  const std::uint64_t base = hexadecimal ? 16 : 10;
  const std::size_t fewest_digits = hexadecimal ? 4 : 1;
  std::string text;
  for (; magnitude != 0 || text.size() < fewest_digits; magnitude /= base) {
    text += "0123456789abcdef"[magnitude % base];
  }
  if (negative) text += '-';
  std::ranges::reverse(text);
  return text;
}

template <class T>
std::string text_of(T value, bool hexadecimal) {
  if constexpr (std::is_same_v<T, fmt::string_view>) {
    return {value.data(), value.size()};
  } else if constexpr (std::is_same_v<T, const char*>) {
    return value;
  } else if constexpr (std::is_same_v<T, char>) {
    return {&value, 1};
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, float>) {
    return text_of_fraction(value, Spelling::fmt_float);
  } else if constexpr (std::is_same_v<T, double>) {
    return text_of_fraction(value, Spelling::fmt_double);
  } else if constexpr (std::is_integral_v<T>) {
    const auto bits = static_cast<std::uint64_t>(value);
    return text_of_integer(value < 0 ? 0 - bits : bits, value < 0, hexadecimal);
  } else {
    return "?";
  }
}

}  // namespace

/// Knows "{}", "{0}" to "{9}" and "{:04x}", which are all that the scene reader and the sandbox
/// use. Any other field counts as "{}".
std::string fmt::vformat(fmt::string_view fmt, fmt::format_args args) {
  std::string text;
  int next = 0;
  for (std::string_view rest(fmt.data(), fmt.size()); !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("{{") || rest.starts_with("}}")) {
      rest.remove_prefix(1);
    } else if (rest.starts_with('{')) {
      const std::string_view field = rest.substr(1, rest.find('}') - 1);
      const int index = field.size() == 1 ? field.front() - '0' : next++;
      const auto as_text = [&](auto value) { return text_of(value, field == ":04x"); };
      text += fmt::visit_format_arg(as_text, args.get(index));
      rest.remove_prefix(field.size() + 1);
      continue;
    }
    text += rest.front();
  }
  return text;
}

std::to_chars_result std::to_chars(char* first, char* last, float value) {
  const auto room = static_cast<std::size_t>(last - first);
  return {first + spell(value, Spelling::standard_float, first, room), std::errc{}};
}
