// All that is only for show: the trail, chips, flashes, floating scores and jolts.
#pragma once

#include <vector>

#include "cairn/kit/clock.hpp"
#include "cairn/kit/game.hpp"
#include "catapult/campaign.hpp"
#include "common/sparks.hpp"

namespace cairn::games::catapult {

class Effects {
 public:
  /// Call these two around each step of the campaign.
  void before_step(const Campaign& campaign);
  void after_step(const Campaign& campaign, const Happenings& happenings);

  /// Draws the path of the latest shot, which stays to aim the next by.
  void draw_trail(kit::DrawList& list) const;
  void draw_bursts(const kit::Canvas& canvas) const;

  [[nodiscard]] const kit::Motion& motion() const { return motion_; }
  /// How far the whole field is shaken.
  [[nodiscard]] Vec2 shake() const;
  /// How long this try has lasted.
  [[nodiscard]] float seconds() const { return time_.seconds(hz); }

 private:
  /// A flash or a score. Its age is in steps.
  struct Mark {
    Happening cause{};
    int age = 0;
  };
  /// A splinter, a shard or a piece of rubble.
  struct Chip {
    Stuff stuff{};
    Vec2 position{};
    Vec2 velocity{};
    float size = 0;
    float spin = 0;
    int age = 0;
  };

  void show(const Happening& happening);
  void scatter_chips(const Happening& smash);
  void draw_scores(const kit::Canvas& canvas) const;

  kit::Motion motion_;
  kit::Random random_;
  kit::Stopwatch time_;
  int tries_ = 0;
  float jolt_ = 0;
  std::vector<Vec2> trail_;
  std::vector<Mark> flashes_;
  std::vector<Mark> scores_;
  std::vector<Chip> chips_;
  Sparks sparks_{gravity / 3};
};

}  // namespace cairn::games::catapult
