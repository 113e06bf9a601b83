// The rules of Tiers: all that decides a score, and nothing that is only for show.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "cairn/kit/input.hpp"
#include "cairn/kit/random.hpp"
#include "cairn/kit/timers.hpp"
#include "cairn/world.hpp"
#include "tiers/chain.hpp"

namespace cairn::games::tiers {

inline constexpr Bounds jar{{0, 0}, {130, 160}};
inline constexpr Vec2 gravity{0, -250};
/// Where the centre of the held stone hangs: high enough for the largest drop to clear the rim.
inline constexpr float drop_height = 173;
inline constexpr float danger_height = 148;

inline constexpr int reload_steps = kit::steps_in(0.5F);
/// A stone that reaches above the danger line for this long ends the game.
inline constexpr int losing_steps = kit::steps_in(3);
/// The warning starts after this long. Any sooner, and every drop would set it off on its way down.
inline constexpr int warning_steps = kit::steps_in(0.65F);

enum class Action : std::uint8_t {
  left,
  right,
  drop,  ///< Drops when it is pressed.
  grab,  ///< Drops when it is let go, so that a finger can aim first.
};

/// How the stones merge.
Tiers merging();

class Rules {
 public:
  explicit Rules(std::uint64_t seed);

  /// Takes one step. The game must not be lost.
  void step(const kit::Input& input);
  /// Puts a stone into the world, as a drop does.
  CircleId place(int tier, Vec2 position);

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] std::int64_t score() const { return score_; }
  [[nodiscard]] bool lost() const { return danger() >= losing_steps; }
  [[nodiscard]] std::uint64_t hash() const;

  /// The tier of the stone that will drop first, and of the one after it.
  [[nodiscard]] int held() const { return held_; }
  [[nodiscard]] int next() const { return next_; }
  /// Where the held stone hangs. Once its drop has been asked for, it stays there.
  [[nodiscard]] Vec2 hand() const;
  [[nodiscard]] const kit::Cooldown& reload() const { return reload_; }
  /// Whether a stone was dropped in the latest step.
  [[nodiscard]] bool dropped() const { return reload_.left() == reload_steps; }
  /// Where the held stone would land if it fell from above `x`.
  [[nodiscard]] std::optional<CastHit> landing(float x) const;

  /// For how many steps on end a stone has reached above the danger line.
  [[nodiscard]] int danger(CircleId stone) const;
  /// The most that any stone has.
  [[nodiscard]] int danger() const;

 private:
  void steer(const kit::Input& input);
  void drop_if_asked(const kit::Input& input);
  void watch_the_line();

  World world_;
  kit::Random random_;
  int held_;
  int next_;
  float aim_ = (jar.min.x + jar.max.x) / 2;
  kit::Stopwatch steering_;
  kit::Cooldown reload_{reload_steps};
  std::optional<float> request_;  ///< The aim of a drop that waits for the reload.
  std::map<CircleId, kit::Stopwatch> above_line_;
  std::int64_t score_ = 0;
};

}  // namespace cairn::games::tiers
