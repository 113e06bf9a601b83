#include "io/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

#include "io/text.hpp"

namespace cairn::app {

std::string circles_in_words(std::size_t count) {
  return fmt::format("{} {}", count, count == 1 ? "circle" : "circles");
}

std::string figure(double number) {
  const bool whole = std::abs(number) >= 100 && std::abs(number) < 1e7;
  return whole ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number + 0.0);
}

std::string figure(Vec2 v, float scale) {
  const double grain = scale > 0 ? std::pow(10.0, std::floor(std::log10(scale)) - 2) : 1;
  const auto rounded = [&](float x) { return figure(std::round(x / grain) * grain); };
  return fmt::format("({}, {})", rounded(v.x), rounded(v.y));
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
    return name.empty() ? fmt::format("{} {}", sort, index) : fmt::format("\"{}\"", abridged(name));
  };
  if (const auto* id = std::get_if<CircleId>(&party)) return named(*id, "circle", index_of(*id));
  if (const auto* id = std::get_if<ObstacleId>(&party)) return named(*id, "obstacle", id->index);
  return fmt::format("the {} wall", name_of(std::get<Side>(party)));
}

}  // namespace cairn::app
