// What a page passes to a cabinet, and takes from it.
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "cairn/kit/cabinet.hpp"
#include "call.hpp"
#include "kit_records.hpp"

namespace cairn::web {
namespace {

using kit::Cabinet;

std::span<const std::span<const std::byte>> images(Cabinet& cabinet) {
  return cabinet.info().images;
}

/// The result lasts until the next call.
const kit::DrawFrame* draw(Cabinet& cabinet) {
  static kit::DrawFrame frame;
  frame = cabinet.draw();
  return &frame;
}

/// The result lasts until the next call.
std::span<const std::byte> synthesize(const kit::Cue& cue, int sample_rate) {
  static std::vector<float> samples;
  samples = kit::synthesize(cue, sample_rate);
  return std::as_bytes(std::span(samples));
}

using ReplayFile = std::optional<Result<std::vector<std::byte>>>;

ReplayFile file_of(const std::optional<kit::Replay>& replay) {
  if (!replay) return std::nullopt;
  return kit::write_replay(*replay);
}

ReplayFile replay_file(Cabinet& cabinet) { return file_of(cabinet.replay()); }
ReplayFile finished_replay_file(Cabinet& cabinet) { return file_of(cabinet.finished_replay()); }

}  // namespace

CAIRN_CALL(set_screen, &Cabinet::set_screen);
CAIRN_CALL(press, &Cabinet::press);
CAIRN_CALL(release, &Cabinet::release);
CAIRN_CALL(point, &Cabinet::point);
CAIRN_CALL(tilt, &Cabinet::tilt);
CAIRN_CALL(scroll, &Cabinet::scroll);
CAIRN_CALL(lose_focus, &Cabinet::lose_focus);
CAIRN_CALL(merge_scorecard, &Cabinet::merge_scorecard);
CAIRN_CALL(advance, &Cabinet::advance);

CAIRN_CALL(images, &images);
CAIRN_CALL(draw, &draw);
CAIRN_CALL(take_sounds, &Cabinet::take_sounds);
CAIRN_CALL(scorecard, &Cabinet::scorecard);
CAIRN_CALL(replay_file, &replay_file);
CAIRN_CALL(finished_replay_file, &finished_replay_file);
CAIRN_CALL(phase, &Cabinet::phase);
CAIRN_CALL(menu_ready, &Cabinet::menu_ready);
CAIRN_CALL(dismissed, &Cabinet::dismissed);
CAIRN_CALL(outcome, &Cabinet::outcome);

CAIRN_CALL(synthesize, &synthesize);
CAIRN_CALL(read_scorecard, &kit::read_scorecard);
CAIRN_CALL(write_scorecard, &kit::write_scorecard);

}  // namespace cairn::web
