// The compiled part of {fmt}, cut down to what the scene reader's messages use: "{}" and "{:04x}".
// The whole of it would be a sixth of the module.
#include <fmt/core.h>

#include <array>
#include <charconv>
#include <string>
#include <string_view>
#include <type_traits>

#include "host.hpp"

namespace {

template <class T>
std::string text_of(T value, std::string_view specification) {
  std::array<char, 32> digits{};
  if constexpr (std::is_same_v<T, fmt::string_view>) {
    return {value.data(), value.size()};
  } else if constexpr (std::is_same_v<T, const char*>) {
    return value;
  } else if constexpr (std::is_same_v<T, char>) {
    return {&value, 1};
  } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) {
    constexpr bool single = std::is_same_v<T, float>;
    return {digits.data(), cairn::web::host::spell(value, single, digits.data(), digits.size())};
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool> && sizeof(T) <= 8) {
    if (specification.empty()) return std::to_string(value);
    if (specification != ":04x") __builtin_trap();
    const auto code = static_cast<std::uint16_t>(value);
    const std::string hex(digits.data(), std::to_chars(&digits[0], &digits[4], code, 16).ptr);
    return std::string(4 - hex.size(), '0') + hex;
  } else {
    __builtin_trap();
  }
}

}  // namespace

std::string fmt::vformat(fmt::string_view format, fmt::format_args arguments) {
  std::string text;
  int next = 0;
  for (std::string_view rest(format.data(), format.size()); !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("{{") || rest.starts_with("}}")) {
      rest.remove_prefix(1);
    } else if (rest.starts_with('{')) {
      const std::string_view specification = rest.substr(1, rest.find('}') - 1);
      const auto spell = [&](auto value) { return text_of(value, specification); };
      text += fmt::visit_format_arg(spell, arguments.get(next++));
      rest.remove_prefix(specification.size() + 1);
      continue;
    }
    text += rest.front();
  }
  return text;
}
