// All that moves and is only for show. It reads the rules, and they never read it.
#pragma once

#include <vector>

#include "cairn/kit/clock.hpp"
#include "common/sparks.hpp"
#include "tiers/rules.hpp"
#include "tiers/score_labels.hpp"

namespace cairn::games::tiers {

class Effects {
 public:
  explicit Effects(const Rules& rules) : hand_before_(rules.hand()) {}

  /// Lets a step pass. Call it before the rules take theirs.
  void step(const Rules& rules);
  /// Starts a pop for each merge of the step that the rules have just taken.
  void celebrate(const Rules& rules);

  /// A stone as it is seen: between two steps, and swelling if it is new from a merge.
  [[nodiscard]] kit::CircleShape shape(const World& world, CircleId stone, float blend) const;
  /// The hand as it is seen.
  [[nodiscard]] Vec2 hand(const Rules& rules, float blend) const;
  /// The highest tier that a merge has made, or 0.
  [[nodiscard]] int highest() const { return highest_; }

  /// Draws the rings, sparks and points of the recent merges.
  void draw(const kit::Canvas& canvas) const;

 private:
  struct Pop {
    int tier = 0;  ///< Of the parents.
    Vec2 position{};
    float radius = 0;
    CircleId child{};
    kit::Stopwatch age{};
  };

  kit::Motion motion_;
  Vec2 hand_before_;
  Sparks sparks_{gravity * 0.5F};
  std::vector<Pop> pops_;
  ScoreLabels labels_;
  int highest_ = 0;
};

}  // namespace cairn::games::tiers
