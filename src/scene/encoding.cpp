#include "scene/encoding.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <string_view>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

struct WideEncoding {
  std::size_t unit_bytes;
  std::endian order;
};

// UTF-32 comes first, because its little-endian start also reads as UTF-16.
constexpr std::array<WideEncoding, 4> wide_encodings{{{4, std::endian::little},
                                                      {4, std::endian::big},
                                                      {2, std::endian::little},
                                                      {2, std::endian::big}}};

/// Removes one code unit from the front of `bytes`, if a whole one is left.
std::optional<char32_t> take_unit(std::string_view& bytes, WideEncoding encoding) {
  if (bytes.size() < encoding.unit_bytes) return std::nullopt;
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
    const std::size_t at = encoding.order == std::endian::big ? i : encoding.unit_bytes - 1 - i;
    unit = (unit << 8U) | static_cast<unsigned char>(bytes[at]);
  }
  bytes.remove_prefix(encoding.unit_bytes);
  return unit;
}

/// Removes one character from the front of `bytes`, if they start with a valid one.
std::optional<char32_t> take_character(std::string_view& bytes, WideEncoding encoding) {
  constexpr char32_t high_surrogates = 0xD800;
  constexpr char32_t low_surrogates = 0xDC00;
  constexpr char32_t surrogates_end = 0xE000;

  const std::optional<char32_t> first = take_unit(bytes, encoding);
  if (!first || *first > 0x10FFFF) return std::nullopt;
  if (*first < high_surrogates || *first >= surrogates_end) return first;

  const char32_t second = take_unit(bytes, encoding).value_or(0);
  const bool paired =
      *first < low_surrogates && second >= low_surrogates && second < surrogates_end;
  if (!paired) return std::nullopt;
  return 0x10000 + ((*first - high_surrogates) << 10U) + (second - low_surrogates);
}

void append_utf8(std::string& text, char32_t character) {
  constexpr std::array<char32_t, 4> lead_bits{0x00, 0xC0, 0xE0, 0xF0};
  unsigned trailing = 0;
  for (const char32_t threshold : {0x80U, 0x800U, 0x10000U}) {
    if (character >= threshold) ++trailing;
  }
  text += static_cast<char>(lead_bits[trailing] | (character >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * trailing)) & 0x3FU));
}

/// JSON starts with a mark or an ASCII character, which only its own encoding reads as such.
bool is_in(std::string_view bytes, WideEncoding encoding) {
  const char32_t first = take_unit(bytes, encoding).value_or(0);
  return first == byte_order_mark || (first > 0 && first < 0x80);
}

Result<std::string> transcode(std::string_view bytes, WideEncoding encoding) {
  std::string text;
  text.reserve(bytes.size() / encoding.unit_bytes);
  while (!bytes.empty()) {
    const std::optional<char32_t> character = take_character(bytes, encoding);
    if (!character) {
      const std::size_t bits = 8 * encoding.unit_bytes;
      return problem_at(text, text.size(), fmt::format("expected a whole UTF-{} character", bits));
    }
    if (!text.empty() || *character != byte_order_mark) append_utf8(text, *character);
  }
  return text;
}

}  // namespace

Result<std::string> to_utf8(std::string bytes) {
  for (const WideEncoding encoding : wide_encodings) {
    if (is_in(bytes, encoding)) return transcode(bytes, encoding);
  }
  if (bytes.starts_with(utf8_byte_order_mark)) bytes.erase(0, utf8_byte_order_mark.size());
  return bytes;
}

}  // namespace cairn::scene
