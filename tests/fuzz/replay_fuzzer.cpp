// Any bytes as a replay and as a scorecard: as they are, and with the size and checksum put right.
// The start of a replay that is taken is played in the real game.
#include <algorithm>
#include <vector>

#include "cairn/kit/replay.hpp"
#include "cairn/kit/scorecard.hpp"
#include "catalogue.hpp"
#include "fuzz/promises.hpp"
#include "world/saving/forgery.hpp"

namespace cairn::fuzz {
namespace {

constexpr std::size_t header_size = 16;
constexpr std::uint32_t most_steps = 90;

/// Where a replay's input leads, worked out without the kit's own loop.
kit::Outcome outcome_of(const kit::Replay& replay, const kit::GameInfo& info) {
  const std::unique_ptr<kit::Game> game = info.start(replay.seed);
  auto change = replay.changes.begin();
  kit::Controls controls;
  kit::Input input;
  kit::Sounds sounds;
  std::uint32_t step = 0;
  for (; step < replay.outcome.steps && game->standing() == kit::Standing::playing; ++step) {
    if (change != replay.changes.end() && change->step == step) controls = change++->controls;
    input.advance(controls);
    game->step(input, sounds);
  }
  return {game->standing(), game->score(), step, game->hash()};
}

void cut(kit::Replay& replay, std::uint32_t steps) {
  replay.outcome.steps = std::min(replay.outcome.steps, steps);
  std::erase_if(replay.changes, [&](const auto& change) { return change.step >= steps; });
}

void play(kit::Replay replay, const kit::GameInfo& game) {
  if (const Status status = kit::check_rules(replay, game); !status) {
    check_refusal(status.error());
    return require(!kit::verify(replay, game).ok(), "other rules verify nothing");
  }
  cut(replay, most_steps);
  const kit::Outcome truth = outcome_of(replay, game);
  // Nearly every claim is false, so the true one takes its place for half of the seeds.
  if (replay.seed % 2 == 0) {
    cut(replay, truth.steps);
    replay.outcome = truth;
  }
  require(kit::verify(replay, game).ok() == (replay.outcome == truth),
          "a claim is verified if it is true, and only then");
}

void try_replay(const test::Bytes& file) {
  static const std::vector<kit::GameInfo> catalogue = games::catalogue();
  const Result<kit::Replay> replay = kit::read_replay(file);
  if (!replay) return check_refusal(replay.error());
  require(kit::read_replay(kit::write_replay(replay.value()).value()).value() == replay.value(),
          "a replay is written as it was read");
  for (const kit::GameInfo& game : catalogue) play(replay.value(), game);
}

void try_scorecard(const test::Bytes& file) {
  const Result<kit::Scorecard> card = kit::read_scorecard(file);
  if (!card) return check_refusal(card.error());
  require(kit::read_scorecard(kit::write_scorecard(card.value())).value() == card.value(),
          "a scorecard is written as it was read");
}

void try_file(const test::Bytes& file) {
  try_replay(file);
  try_scorecard(file);
}

/// Both kinds of file give the size of their contents in the last word of a header of 16 bytes.
test::Bytes made_whole(test::Bytes file) {
  const auto size = static_cast<std::uint32_t>(file.size() - header_size - test::checksum_size);
  return test::forged(std::move(file), header_size - 4, size);
}

}  // namespace

void try_input(std::span<const std::uint8_t> bytes) {
  const std::span raw = std::as_bytes(bytes);
  const test::Bytes file(raw.begin(), raw.end());
  try_file(file);
  if (file.size() < header_size + test::checksum_size) return;
  if (const test::Bytes whole = made_whole(file); whole != file) try_file(whole);
}

}  // namespace cairn::fuzz
