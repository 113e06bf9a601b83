// Which games there are, and making a cabinet for a game or a replay.
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cairn/kit/cabinet.hpp"
#include "call.hpp"
#include "catalogue.hpp"
#include "kit_records.hpp"

namespace cairn::web {
namespace {

using kit::Cabinet;

/// What a page says of a game.
struct Listing {
  std::string name;
  std::string title;
  std::string summary;
};

/// What a replay says of itself, which holds under any rules.
struct Claim {
  std::string game;
  std::uint64_t seed = 0;
  kit::Outcome outcome;
};

std::vector<Listing> catalogue() {
  std::vector<Listing> listings;
  for (const kit::GameInfo& game : games::catalogue()) {
    listings.push_back({game.name, game.title, game.summary});
  }
  return listings;
}

Result<kit::GameInfo> find_game(std::string_view name) {
  std::string known;
  for (kit::GameInfo& game : games::catalogue()) {
    if (game.name == name) return std::move(game);
    known += (known.empty() ? "" : ", ") + game.name;
  }
  return Error{ErrorCode::unsupported, "game",
               "game must be one of " + known + ", not \"" + std::string(name) + '"'};
}

/// Each cabinet has an instance of the module to itself, and goes when that does.
Result<Cabinet*> open_cabinet(Result<kit::GameInfo> game, kit::CabinetOptions options) {
  if (!game) return game.error();
  Result<Cabinet> cabinet = Cabinet::create(std::move(game).value(), std::move(options));
  if (!cabinet) return cabinet.error();
  return new Cabinet(std::move(cabinet).value());
}

Result<Cabinet*> open_game(std::string_view name, std::uint64_t seed, kit::Scorecard scorecard,
                           bool bot) {
  return open_cabinet(find_game(name), {.seed = seed, .scorecard = scorecard, .bot = bot});
}

std::uint32_t largest_replay() { return kit::max_replay_bytes; }

Result<Claim> read_claim(std::span<const std::byte> file) {
  const Result<kit::Replay> replay = kit::read_replay(file);
  if (!replay) return replay.error();
  return Claim{replay.value().game, replay.value().seed, replay.value().outcome};
}

Result<Cabinet*> open_replay(std::span<const std::byte> file, kit::Scorecard scorecard) {
  Result<kit::Replay> replay = kit::read_replay(file);
  if (!replay) return replay.error();
  Result<kit::GameInfo> game = find_game(replay.value().game);
  return open_cabinet(
      std::move(game),
      {.scorecard = scorecard, .replay = std::move(replay).value(), .way_back = true});
}

}  // namespace

CAIRN_RECORD(Listing, name, title, summary);
CAIRN_RECORD(Claim, game, seed, outcome);

CAIRN_CALL(catalogue, &catalogue);
CAIRN_CALL(open_game, &open_game);
CAIRN_CALL(largest_replay, &largest_replay);
CAIRN_CALL(read_claim, &read_claim);
CAIRN_CALL(open_replay, &open_replay);

}  // namespace cairn::web
