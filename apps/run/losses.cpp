#include "run/losses.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/failure.hpp"
#include "io/wording.hpp"

namespace cairn::app {
namespace {

constexpr std::size_t most_losses_named = 3;

}  // namespace

void Losses::observe(const scene::Playback& playback) {
  const World& world = playback.world();
  for (const CircleId id : world.events().lost) {
    names_.emplace_back(playback.name_of(id));
    if (names_.size() > most_losses_named || !world.contains(id)) continue;
    first_few_ += fmt::format("{}{} at step {}", first_few_.empty() ? "" : ", ",
                              Roster(playback).describe(id), world.step_count());
  }
}

void Losses::warn() const {
  if (names_.empty()) return;
  const std::size_t unnamed = names_.size() - std::min(names_.size(), most_losses_named);
  complain(fmt::format("stopped for leaving the supported ranges: {}{}; see docs/limits.md",
                       first_few_, unnamed > 0 ? fmt::format(" and {} more", unnamed) : ""));
}

void Losses::write_member(JsonWriter& json) const {
  if (names_.empty()) return;
  json.array("lost", [&] {
    for (const std::string& name : names_) json.value(name);
  });
}

}  // namespace cairn::app
