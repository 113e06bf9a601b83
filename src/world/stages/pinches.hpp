// Keeping the speed of pinched circles sane.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contents/contents.hpp"

namespace cairn {

/// A driven obstacle never yields, so where it closes on another surface it would squirt out what
/// is between them at any speed. Those circles still go wherever they must, but they keep no more
/// speed than a few times the obstacle's, or than the fastest among them had already.
class Pinches {
 public:
  explicit Pinches(Contents& contents) : contents_(contents) {}

  /// Notes the speeds as they are. `acceleration` is the greatest that any has in free flight.
  void survey(float acceleration);
  /// The most substeps a second that the contacts' load should get. More make no room in a crush:
  /// they only wind it tighter.
  [[nodiscard]] float highest_useful_rate(float depth_limit) const;
  /// Whether a driven obstacle is among the circles.
  [[nodiscard]] bool are_possible() const { return !speeds_.empty(); }
  /// Slows these bodies if they have been squirted.
  void restrain(std::span<const std::uint32_t> bodies, Substep substep);
  void restrain_all(Substep substep);

 private:
  /// A body at first, and at a root all the circles that are near one another.
  struct Cluster {
    std::uint32_t parent = 0;
    float top_speed = 0;
    float thrust = 0;                 ///< The most that a driven surface advances on it.
    Vec2 direction{};                 ///< Of that thrust.
    std::uint32_t pusher = no_index;  ///< The index of that obstacle.
    bool pinched = false;
  };

  void restrain(std::uint32_t body, Substep substep);
  void form_clusters();
  void mark_pinched_clusters();
  Cluster& cluster_of(std::uint32_t body) { return clusters_[find_root(clusters_, body)]; }

  Contents& contents_;
  Arena& arena_ = contents_.arena;
  std::vector<float> speeds_;      ///< Squared. Empty if no driven obstacle is near a circle.
  std::vector<Cluster> clusters_;  ///< Empty until a circle is fast enough to need them.
  float safe_speed_ = 0;
  float free_gain_ = 0;  ///< In a step.
  float honest_acceleration_ = 0;
};

}  // namespace cairn
