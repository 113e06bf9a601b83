#include "play/arcade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <exception>
#include <utility>
#include <vector>

#include "catalogue.hpp"

namespace cairn::app {

std::optional<kit::GameInfo> find_game(std::string_view name) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (kit::GameInfo& game : games::catalogue()) {
    if (std::ranges::equal(game.name, name, {}, lower, lower)) return std::move(game);
  }
  return std::nullopt;
}

std::string game_names() {
  std::vector<std::string> names;
  for (const kit::GameInfo& game : games::catalogue()) names.push_back(game.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

desktop::Played play_in_window(const kit::GameInfo& game, desktop::PlayOptions options) {
  options.warn = [](std::string_view message) { complain(fmt::format("warning: {}", message)); };
  options.rescue = [rescue = std::move(options.rescue)](const desktop::Played& played) {
    complain("the display was lost");
    try {
      if (rescue) rescue(played);
    } catch (const std::exception& error) {
      complain(error.what());
    }
  };
  Result<desktop::Played> played = desktop::play(game, options);
  if (!played && played.error().field == "display") {
    throw Failure(ExitStatus::failed, "there is no display to open a window on.",
                  "To use a browser instead, run scripts/web in a checkout of Cairn.");
  }
  return required(std::move(played));
}

void write_members(JsonWriter& json, const kit::Outcome& outcome) {
  json.member("status", name(outcome.standing));
  json.member("score", outcome.score);
  json.member("steps", outcome.steps);
  json.member("hash", fmt::format("{:016x}", outcome.hash));
}

void write_summary(Output& out, const kit::Outcome& outcome) {
  fmt::format_to(out.appender(), "status   {}\nscore    {}\nsteps    {}\nhash     {:016x}\n",
                 name(outcome.standing), outcome.score, outcome.steps, outcome.hash);
}

}  // namespace cairn::app
