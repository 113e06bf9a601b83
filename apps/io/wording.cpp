#include "io/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

#include "io/text.hpp"

namespace cairn::app {

std::string Headcount::in_words() const {
  std::string round = fmt::format("{} {}", circles, circles == 1 ? "circle" : "circles");
  if (bodies == 0) return round;
  return fmt::format("{}{} {}", circles > 0 ? round + " and " : "", bodies,
                     bodies == 1 ? "body" : "bodies");
}

Headcount count_awake(const World& world) {
  const auto bodies = static_cast<std::size_t>(std::ranges::count_if(
      world.body_ids(), [&](BodyId id) { return !world.circle(id).value().asleep; }));
  return {world.awake_count() - bodies, bodies};
}

std::string_view what_moves_in(const World& world) {
  if (world.body_count() == 0) return "circles";
  return world.circle_count() == 0 ? "bodies" : "circles and bodies";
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
  const auto number = [](const auto& list, std::vector<std::size_t>& places) {
    std::size_t place = 0;
    for (const auto& member : list) {
      places.resize(std::max<std::size_t>(places.size(), member.id.index + 1));
      places[member.id.index] = place++;
    }
  };
  number(playback.world().circles(), places_);
  number(playback.world().bodies(), places_);
  number(playback.world().joints(), joint_places_);
}

std::string Roster::named(scene::Handle id, std::string_view sort, std::size_t index) const {
  const std::string_view name = playback_.name_of(id);
  return name.empty() ? fmt::format("{} {}", sort, index) : fmt::format("\"{}\"", abridged(name));
}

std::string Roster::describe(Coupling coupling) const {
  if (const auto* id = std::get_if<JointId>(&coupling)) return named(*id, "joint", index_of(*id));
  const LinkId id = std::get<LinkId>(coupling);
  return named(id, "link", id.index);
}

std::string Roster::describe(const Party& party) const {
  if (const auto* id = std::get_if<CircleId>(&party)) {
    return named(*id, playback_.world().is_circle(*id) ? "circle" : "body", index_of(*id));
  }
  if (const auto* id = std::get_if<ObstacleId>(&party)) return named(*id, "obstacle", id->index);
  return fmt::format("the {} wall", name_of(std::get<Side>(party)));
}

}  // namespace cairn::app
