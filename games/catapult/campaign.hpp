// A whole game: taking turns, the lives, the score and one level after another.
#pragma once

#include <cstdint>
#include <span>

#include "cairn/kit/game.hpp"
#include "cairn/kit/random.hpp"
#include "catapult/siege.hpp"
#include "catapult/sling.hpp"

namespace cairn::games::catapult {

enum class Phase : std::uint8_t { loading, aiming, watching, cleared, failed, won, lost };

inline constexpr int starting_lives = 3;
inline constexpr int most_lives = 5;
inline constexpr int spare_shot_points = 1000;
inline constexpr float strongest_wind = 45;

/// The time from one shot's end until the next can be aimed.
inline constexpr float loading_seconds = 0.6F;
/// The longest that a shot is watched for, if things keep moving.
inline constexpr float watching_seconds = 7;
/// The time between a level's end and the next.
inline constexpr float verdict_seconds = 2.6F;

class Campaign {
 public:
  /// There must be at least one level, and they must outlive it. The seed sets each try's wind.
  Campaign(std::span<const Level> levels, std::uint64_t seed);

  /// Takes one step, and tells what happened in it.
  Happenings step(const kit::Input& input);

  [[nodiscard]] const Siege& siege() const { return siege_; }
  [[nodiscard]] const Sling& sling() const { return sling_; }
  [[nodiscard]] std::span<const Level> levels() const { return levels_; }
  /// An index into `levels`.
  [[nodiscard]] std::size_t level() const { return level_; }
  /// How many tries at any level have ended.
  [[nodiscard]] int tries() const { return tries_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// How long the phase has lasted.
  [[nodiscard]] float phase_seconds() const { return phase_time_.seconds(hz); }
  [[nodiscard]] int lives() const { return lives_; }
  [[nodiscard]] std::int64_t score() const { return score_; }
  [[nodiscard]] kit::Standing standing() const;
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void take_turn(const kit::Input& input, Happenings& happenings);
  void watch(const kit::Input& input, Happenings& happenings);
  void leave_siege();
  Siege lay_siege();
  void enter(Phase phase);

  std::span<const Level> levels_;
  std::size_t level_ = 0;
  kit::Random random_;
  Siege siege_;
  Sling sling_;
  Phase phase_ = Phase::aiming;
  kit::Stopwatch phase_time_;
  int tries_ = 0;
  int lives_ = starting_lives;
  std::int64_t score_ = 0;
  std::int64_t banked_ = 0;  ///< The score when the level began, to which a new try goes back.
};

}  // namespace cairn::games::catapult
