// Timers for a game's rules. They count steps, because a sum of sixtieths of a second is not exact.
#pragma once

namespace cairn::kit {

/// The number of steps that is nearest to a time in seconds.
constexpr int steps_in(float seconds, float hz = 60) {
  const float steps = seconds * hz;
  if (!(steps > 0)) return 0;
  constexpr int most = 1 << 30;
  if (steps >= static_cast<float>(most)) return most;
  const int whole = static_cast<int>(steps);
  return steps - static_cast<float>(whole) < 0.5F ? whole : whole + 1;
}

/// Counts down from a fixed length: a reload, a power-up, coyote time. A new one is ready.
class Cooldown {
 public:
  /// Once started, it is ready again after this many ticks.
  explicit constexpr Cooldown(int steps = 0) : length_(steps > 0 ? steps : 0) {}

  /// Starts the count afresh.
  constexpr void start() { left_ = length_; }
  /// Makes it ready at once.
  constexpr void finish() { left_ = 0; }
  /// Lets one step pass.
  constexpr void tick() { left_ -= left_ > 0 ? 1 : 0; }

  /// Whether the count has run out.
  [[nodiscard]] constexpr bool ready() const { return left_ == 0; }
  /// How many ticks are left.
  [[nodiscard]] constexpr int left() const { return left_; }
  /// How much has passed, from 0 when it is started to 1 when it is ready.
  [[nodiscard]] constexpr float progress() const {
    return ready() ? 1 : static_cast<float>(length_ - left_) / static_cast<float>(length_);
  }

  friend constexpr bool operator==(Cooldown, Cooldown) = default;

 private:
  int length_;
  int left_ = 0;
};

/// Counts up, for as long as something lasts.
class Stopwatch {
 public:
  /// Lets one step pass.
  constexpr void tick() { steps_ += steps_ < most ? 1 : 0; }
  /// Goes back to zero.
  constexpr void reset() { steps_ = 0; }

  /// How many ticks there have been since the last reset, up to 2³⁰.
  [[nodiscard]] constexpr int steps() const { return steps_; }
  /// The same in seconds.
  [[nodiscard]] constexpr float seconds(float hz = 60) const {
    return static_cast<float>(steps_) / hz;
  }

  friend constexpr bool operator==(Stopwatch, Stopwatch) = default;

 private:
  static constexpr int most = 1 << 30;

  int steps_ = 0;
};

}  // namespace cairn::kit
