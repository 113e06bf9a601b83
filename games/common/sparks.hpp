// Bursts of particles, for show. They have their own generator, and so cannot change a result.
#pragma once

#include <optional>
#include <vector>

#include "cairn/kit/draw_list.hpp"
#include "cairn/kit/random.hpp"
#include "cairn/rules.hpp"

namespace cairn::games {

/// A ring of particles that fly outward, shrink and are gone.
struct Burst {
  Vec2 center{};
  float ring = 0;  ///< How far from the centre they start.
  int count = 12;
  float speed = 1;    ///< Of the fastest.
  float radius = 1;   ///< Of the largest.
  float life = 0.6F;  ///< Of the one that lasts longest, in seconds.
  kit::Color color{};
};

class Sparks {
 public:
  /// If there is a room, a spark that leaves it goes out.
  explicit Sparks(Vec2 gravity, std::optional<Bounds> room = {}) : gravity_(gravity), room_(room) {}

  void add(const Burst& burst);
  /// Lets a step of so many seconds pass.
  void step(float seconds);
  void draw(kit::DrawList& list, float blend) const;

 private:
  struct Spark {
    Entity body{};
    Vec2 before{};
    float age = 0;
    float life = 0;
    kit::Color color{};
  };

  Vec2 gravity_;
  std::optional<Bounds> room_;
  kit::Random random_;
  std::vector<Spark> sparks_;
};

}  // namespace cairn::games
