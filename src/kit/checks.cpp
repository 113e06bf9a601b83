#include "checks.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "cairn/snapshot.hpp"
#include "commands.hpp"

namespace cairn::kit {
namespace {

using std::to_string;

Error refusal(ErrorCode code, const std::string& field, const std::string& complaint) {
  return {code, field, field + " " + complaint};
}

Error senseless(const std::string& fault) {
  return refusal(ErrorCode::malformed, "replay", "makes no sense: " + fault);
}

/// Such a name is safe in a path, an address and a terminal.
bool is_name(std::string_view name) {
  return !name.empty() && name.size() <= 64 &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

bool is_possible(const Controls& controls) {
  return std::isfinite(controls.pointer.x) && std::isfinite(controls.pointer.y) &&
         std::isfinite(controls.zoom) && std::abs(controls.stick.x) <= 1 &&
         std::abs(controls.stick.y) <= 1;
}

Status check_binding(const Binding& binding, bool menus) {
  if (binding.action.bit() == 0) {
    return refusal(ErrorCode::out_of_range, "game.bindings", "must number actions from 0 to 31");
  }
  for (const std::string& control : binding.controls) {
    if (menus && shortcut(control)) {
      return refusal(ErrorCode::conflict, "game.bindings",
                     "may not use " + control + ", which the cabinet keeps for itself");
    }
  }
  return {};
}

Error other_rules(const std::string& whose, std::uint32_t recorded, std::uint32_t present) {
  return refusal(ErrorCode::unsupported, "replay",
                 "was made under version " + to_string(recorded) + " of " + whose +
                     " rules, and this build has version " + to_string(present) +
                     ", so the same input could lead to another result");
}

}  // namespace

Status check_game(const GameInfo& game) {
  if (!is_name(game.name)) {
    return refusal(ErrorCode::out_of_range, "game.name",
                   "must be 1 to 64 of a to z, 0 to 9, - and _");
  }
  if (const bool in_range = game.hz >= 10 && game.hz <= 1000; !in_range) {
    return refusal(ErrorCode::out_of_range, "game.hz", "must be from 10 to 1000");
  }
  if (!game.start) return refusal(ErrorCode::out_of_range, "game.start", "must be given");
  for (const Binding& binding : game.bindings) {
    if (Status status = check_binding(binding, game.menus); !status) return status;
  }
  return {};
}

Status check_replay(const Replay& replay) {
  if (replay.outcome.steps > max_replay_steps) {
    return refusal(ErrorCode::out_of_range, "replay",
                   "is too long: it has " + to_string(replay.outcome.steps) +
                       " steps, and the most is " + to_string(max_replay_steps));
  }
  if (!is_name(replay.game)) return senseless("no game could have its name");
  if (replay.outcome.standing > Standing::lost) return senseless("its standing is unknown");

  std::uint32_t earliest = 0;
  for (const ControlChange& change : replay.changes) {
    if (change.step < earliest) return senseless("its input is out of order");
    if (change.step >= replay.outcome.steps) return senseless("it has input after its last step");
    if (!is_possible(change.controls)) {
      return senseless("no player could give its input at step " + to_string(change.step));
    }
    earliest = change.step + 1;
  }
  return {};
}

Status check_rules(const Replay& replay, const GameInfo& game) {
  if (replay.game != game.name) {
    return refusal(ErrorCode::unsupported, "replay",
                   "is of the game " + replay.game + ", not " + game.name);
  }
  if (replay.engine_rules != rules_version()) {
    return other_rules("the simulation's", replay.engine_rules, rules_version());
  }
  if (replay.game_rules != game.rules_version) {
    return other_rules("the game's", replay.game_rules, game.rules_version);
  }
  return {};
}

}  // namespace cairn::kit
