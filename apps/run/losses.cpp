#include "run/losses.hpp"

#include <fmt/format.h>

#include "io/json.hpp"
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
  Output out = Output::standard_error();
  fmt::format_to(out.appender(), "cairn: stopped for leaving the supported ranges: {}", first_few_);
  if (names_.size() > most_losses_named) {
    fmt::format_to(out.appender(), " and {} more", names_.size() - most_losses_named);
  }
  out.write("; see docs/limits.md\n");
  out.close();
}

void Losses::write_json_member(Output& out) const {
  if (names_.empty()) return;
  std::string_view lead = R"("lost": [)";
  for (const std::string_view name : names_) {
    write_member(out, lead, name);
    lead = ", ";
  }
  out.write("], ");
}

}  // namespace cairn::app
