// The course of play: from the start screen through games, pauses and endings.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/kit/cabinet.hpp"
#include "commands.hpp"
#include "ending.hpp"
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
  /// Notes that the player has pressed something, whatever it was.
  void note_press() { ending_.note_press(); }
  void merge_scorecard(Scorecard stored);

  /// Whether steps are to be taken. The game goes on behind the start screen and after its end.
  [[nodiscard]] bool running() const;
  /// Takes a step. The controls count only while a person is playing.
  void step(const Controls& controls, Sounds& sounds);
  /// Lets a step's time pass in which the game is not running.
  void wait() { ending_.tick(); }

  /// How far the menu has faded in, from 0 to 1.
  [[nodiscard]] float menu_opacity() const;
  /// Whether there is a menu that takes presses.
  [[nodiscard]] bool menu_ready() const;

  [[nodiscard]] const GameInfo& info() const { return info_; }
  [[nodiscard]] Player player() const { return player_; }
  /// Whether `Command::leave` is on offer, and whether it has been given.
  [[nodiscard]] bool has_way_back() const { return way_back_; }
  [[nodiscard]] bool dismissed() const { return dismissed_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// The game that counts, which on the start screen has yet to begin.
  [[nodiscard]] const Round& round() const { return round_; }
  /// The game to show, which on the start screen is the bot's.
  [[nodiscard]] const Round& shown() const { return demo_ ? *demo_ : round_; }
  [[nodiscard]] Scorecard scorecard() const { return scorecard_; }
  /// Whether the best score is one that this game has set.
  [[nodiscard]] bool new_best() const { return new_best_; }
  [[nodiscard]] std::optional<Replay> replay() const;
  [[nodiscard]] std::optional<Replay> finished_replay() const;

 private:
  void begin();
  void restart();
  void start_demo();
  void step_demo(Round& demo);
  [[nodiscard]] bool replay_is_spent() const;

  GameInfo info_;
  Player player_;
  bool way_back_;
  bool dismissed_ = false;
  std::optional<Replay> script_;  ///< What `Player::replay` shows.
  std::uint64_t seed_;
  Scorecard scorecard_;
  Round round_;
  std::optional<Round> demo_;
  std::uint64_t demo_seed_;
  Bot bot_;                         ///< Plays the demo, or else the round unless a person does.
  std::optional<Replay> earlier_;   ///< Of the latest round before this that took a step.
  std::optional<Replay> finished_;  ///< Of the latest before this that came to its end.
  Phase phase_ = Phase::title;
  Ending ending_{info_.hz};  ///< Of the game that is shown.
  bool new_best_ = false;
};

}  // namespace cairn::kit
