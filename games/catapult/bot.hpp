// A player that has only the mouse, and an imagination.
#pragma once

#include <optional>

#include "cairn/kit/input.hpp"
#include "cairn/kit/random.hpp"
#include "catapult/campaign.hpp"

namespace cairn::games::catapult {

/// It tries shots on copies of the siege, a little in each step, until one knocks out its share of
/// the imps. Meanwhile it draws the sling towards the best so far.
class Bot {
 public:
  /// The campaign must outlive it.
  explicit Bot(const Campaign& campaign) : campaign_(&campaign), random_(campaign.hash()) {}

  kit::Controls operator()();

 private:
  /// A shot, and what has come of it.
  struct Plan {
    Vec2 pointer{};  ///< Where to let go of a drag that begins at the sling.
    int imps = 0;
    int points = 0;
  };
  struct Trial {
    Siege siege;
    Plan plan{};
    int steps_since_landing = 0;
  };

  void think();
  Trial begin_trial();
  Vec2 choose_mark();
  [[nodiscard]] bool is_decided() const;

  const Campaign* campaign_;
  kit::Random random_;
  std::optional<Trial> trial_;
  std::optional<Plan> best_;
  int trials_ = 0;  ///< Finished for this shot.
  std::optional<Vec2> hand_;
};

}  // namespace cairn::games::catapult
