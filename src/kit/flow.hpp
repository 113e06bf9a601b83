// The course of play: from the start screen through games, pauses and endings.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/kit/cabinet.hpp"
#include "cairn/kit/timers.hpp"
#include "commands.hpp"
#include "round.hpp"

namespace cairn::kit {

/// Who gives a game its controls.
enum class Player : std::uint8_t { person, bot, replay };

/// It must stay where it is, since its bot may point into it.
class Flow {
 public:
  /// `first` is a game that has not begun, with the seed of the options or their replay.
  Flow(GameInfo info, CabinetOptions options, Round first);
  Flow(const Flow&) = delete;
  Flow& operator=(const Flow&) = delete;
  Flow(Flow&&) = delete;
  Flow& operator=(Flow&&) = delete;
  ~Flow() = default;

  void obey(Command command);

  /// Whether steps are to be taken. The game goes on behind the start screen and after its end.
  [[nodiscard]] bool running() const;
  /// Takes a step. The controls count only while a person is playing.
  void step(const Controls& controls, Sounds& sounds);
  /// Lets a step's time pass in which the game is not running.
  void wait() { since_end_.tick(); }

  /// How far the menu has faded in, from 0 to 1. Until it has, it takes no press, so that the last
  /// presses of a game do not start the next.
  [[nodiscard]] float menu_opacity() const;

  [[nodiscard]] const GameInfo& info() const { return info_; }
  [[nodiscard]] Player player() const { return player_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// The game that counts, which on the start screen has yet to begin.
  [[nodiscard]] const Round& round() const { return round_; }
  /// The game to show, which on the start screen is the bot's.
  [[nodiscard]] const Round& shown() const { return demo_ ? *demo_ : round_; }
  [[nodiscard]] Scorecard scorecard() const { return scorecard_; }
  /// Whether this game has raised the best score.
  [[nodiscard]] bool new_best() const { return new_best_; }
  [[nodiscard]] std::optional<Replay> replay() const;

 private:
  void begin();
  void restart();
  void start_demo();
  void step_demo(Round& demo);
  [[nodiscard]] bool replay_is_spent() const;

  GameInfo info_;
  Player player_;
  std::optional<Replay> script_;  ///< What `Player::replay` shows.
  std::uint64_t seed_;
  Scorecard scorecard_;
  Round round_;
  std::optional<Round> demo_;
  std::uint64_t demo_seed_;
  Bot bot_;  ///< Plays the demo, or else the round unless a person does.
  std::optional<Replay> earlier_;
  Phase phase_ = Phase::title;
  Stopwatch since_end_;
  bool new_best_ = false;
};

}  // namespace cairn::kit
