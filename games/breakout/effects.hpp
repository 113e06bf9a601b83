// All that is only for show: trails, sparks, flashes, floating words and jolts.
#pragma once

#include <string>
#include <vector>

#include "breakout/happening.hpp"
#include "breakout/match.hpp"
#include "cairn/kit/clock.hpp"
#include "cairn/kit/game.hpp"
#include "cairn/kit/timers.hpp"
#include "common/sparks.hpp"

namespace cairn::games::breakout {

class Effects {
 public:
  /// Call these two around each step of the match.
  void before_step(const Match& match);
  void after_step(const Match& match, const Happenings& happenings);

  /// Draws what lies under the bricks and the balls, and what lies over them.
  void draw_trails(kit::DrawList& list, float blend) const;
  void draw_bursts(const kit::Canvas& canvas) const;

  /// Where to show a circle, and the paddle, partway through the latest step.
  [[nodiscard]] Vec2 position(const Court& court, const Circle& circle, float blend) const;
  [[nodiscard]] Vec2 paddle_position(const Court& court, float blend) const;
  /// How far the whole field is shaken.
  [[nodiscard]] Vec2 shake() const;
  /// How long the level has been on show.
  [[nodiscard]] float level_seconds() const { return level_time_.seconds(hz); }

 private:
  /// Ages are in steps.
  struct Stroke {
    Vec2 from{};
    Vec2 to{};
    int age = 0;
  };
  struct Flash {
    Box box{};
    float growth = 0;
    int age = 0;
  };
  struct Label {
    std::string text{};
    Vec2 start{};
    kit::Color color{};
    int age = 0;

    /// Its middle, when its letters have this size. It stays within the field.
    [[nodiscard]] Vec2 place(float size, float blend) const;
  };

  void show(const Happening& happening);
  void label(std::string text, Vec2 position, kit::Color color);
  void celebrate();
  void draw_labels(const kit::Canvas& canvas) const;

  kit::Motion motion_;
  float paddle_before_ = field.max.x / 2;
  std::size_t level_before_ = 0;
  kit::Stopwatch level_time_;
  kit::Cooldown recoil_{kit::steps_in(0.2F, hz)};
  kit::Cooldown shake_{kit::steps_in(0.4F, hz)};
  std::vector<Stroke> trails_;
  std::vector<Flash> flashes_;
  std::vector<Label> labels_;  ///< Oldest first.
  Sparks sparks_{{0, -160}, field};
};

}  // namespace cairn::games::breakout
