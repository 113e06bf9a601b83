// The whole game's rules: lives, the score, and one level after another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cairn/kit/game.hpp"
#include "platformer/stage.hpp"

namespace cairn::games::platformer {

/// The hero starts with so many, and each goal gives back one that was lost.
inline constexpr int most_lives = 3;

inline constexpr int gem_points = 10;
inline constexpr int goal_points = 100;
/// A goal gives a point more for each whole second that is left of these.
inline constexpr int par_seconds = 100;
/// For each life that is left at the last goal.
inline constexpr int life_points = 100;

inline constexpr int fallen_steps = kit::steps_in(0.6F);
inline constexpr int cheering_steps = kit::steps_in(2.5F);

class Journey {
 public:
  /// There must be at least one level.
  Journey(std::vector<Level> levels, std::uint64_t seed);

  /// Takes a step, and tells what happened in it.
  News step(const kit::Input& input);

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] std::size_t level_index() const { return level_index_; }
  [[nodiscard]] std::size_t level_count() const { return levels_.size(); }
  [[nodiscard]] bool is_last_level() const { return level_index_ + 1 == levels_.size(); }
  [[nodiscard]] int lives() const { return lives_; }
  [[nodiscard]] std::int64_t score() const { return score_; }
  [[nodiscard]] kit::Standing standing() const { return standing_; }
  /// Runs from the goal to the next level. The player has no say meanwhile.
  [[nodiscard]] const kit::Cooldown& cheering() const { return cheering_; }
  /// What the latest goal gave.
  [[nodiscard]] int bonus() const { return bonus_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void count(Event event);
  void reach_goal();
  void move_on(News& news);

  std::vector<Level> levels_;
  kit::Random random_;
  Stage stage_;
  std::size_t level_index_ = 0;
  int lives_ = most_lives;
  std::int64_t score_ = 0;
  int bonus_ = 0;
  kit::Standing standing_ = kit::Standing::playing;
  kit::Cooldown fallen_{fallen_steps};
  kit::Cooldown cheering_{cheering_steps};
};

}  // namespace cairn::games::platformer
