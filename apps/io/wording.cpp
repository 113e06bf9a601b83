#include "io/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <variant>

namespace cairn::app {
namespace {

constexpr int most_characters = 60;

/// How many bytes the first character has, or 0 if it is not valid or has no glyph.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80U) return lead >= 0x20U && lead != 0x7FU ? 1 : 0;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;

  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) return 0;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  // Below these lie overlong spellings, and the second block of control characters.
  constexpr std::array<char32_t, 5> least{0, 0, 0xA0, 0x800, 0x1'0000};
  const bool reserved = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF;
  return code >= least[length] && code <= 0x10'FFFF && !reserved ? length : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string line;
  for (int count = 0; !text.empty(); ++count) {
    if (count == most_characters) return line + "...";
    const std::size_t length = printable_length(text);
    line += length > 0 ? text.substr(0, length) : "\xEF\xBF\xBD";
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return line;
}

std::string_view name_of(Side side) {
  constexpr std::array<std::string_view, 4> names{"left", "right", "bottom", "top"};
  return names[static_cast<std::size_t>(side)];
}

Roster::Roster(const scene::Playback& playback) : playback_(playback) {
  std::size_t place = 0;
  for (const Circle& circle : playback.world().circles()) {
    places_.resize(std::max<std::size_t>(places_.size(), circle.id.index + 1));
    places_[circle.id.index] = place++;
  }
}

std::string Roster::describe(const Party& party) const {
  const auto named = [&](auto id, std::string_view sort, std::size_t index) {
    const std::string_view name = playback_.name_of(id);
    return name.empty() ? fmt::format("{} {}", sort, index)
                        : fmt::format("\"{}\"", printable(name));
  };
  if (const auto* id = std::get_if<CircleId>(&party)) return named(*id, "circle", index_of(*id));
  if (const auto* id = std::get_if<ObstacleId>(&party)) return named(*id, "obstacle", id->index);
  return fmt::format("the {} wall", name_of(std::get<Side>(party)));
}

}  // namespace cairn::app
