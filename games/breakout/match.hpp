// A whole game: the player's controls, the serve, the lives, the score and one level after another.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "breakout/court.hpp"
#include "cairn/kit/game.hpp"
#include "cairn/kit/timers.hpp"

namespace cairn::games::breakout {

/// `grip` is a finger or the mouse's button. It serves when it lets go, so a finger can aim first.
enum class Action : std::uint8_t { left, right, serve, grip };

enum class Phase : std::uint8_t { serving, rally, cleared, won, lost };

inline constexpr int starting_lives = 3;
inline constexpr int level_points = 500;
/// For each life that is left after the last level.
inline constexpr int life_points = 1000;

/// The paddle's top speed under a key or a stick, in units a second.
inline constexpr float steering_speed = 230;
/// The time between a level's last brick and the next level.
inline constexpr float cleared_seconds = 2;

class Match {
 public:
  /// There must be at least one level.
  Match(std::vector<Level> levels, std::uint64_t seed);

  /// Takes one step, and tells what happened in it.
  Happenings step(const kit::Input& input);

  [[nodiscard]] const Court& court() const { return court_; }
  [[nodiscard]] std::span<const Level> levels() const { return levels_; }
  /// An index into `levels`.
  [[nodiscard]] std::size_t level() const { return level_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// How long the phase has lasted.
  [[nodiscard]] float phase_seconds() const { return phase_time_.seconds(hz); }
  [[nodiscard]] int lives() const { return lives_; }
  [[nodiscard]] std::int64_t score() const { return score_; }
  [[nodiscard]] kit::Standing standing() const;
  [[nodiscard]] std::uint64_t hash() const;

  /// The place on the paddle of a ball that waits to be served. It rolls to and fro, so the moment
  /// of the serve sets its angle.
  [[nodiscard]] float serve_offset() const;

 private:
  float steer(const kit::Input& input);
  void judge_rally(Happenings& happenings);
  void leave_level();
  void enter(Phase phase);

  std::vector<Level> levels_;
  kit::Random random_;
  Court court_;
  std::size_t level_ = 0;
  Phase phase_ = Phase::serving;
  kit::Stopwatch phase_time_;
  float roll_start_ = 0;  ///< In radians.
  float key_push_ = 0;    ///< From -1 to 1.
  int lives_ = starting_lives;
  std::int64_t score_ = 0;
};

}  // namespace cairn::games::breakout
