// One level in play: its world, and the rules of all that stands in it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cairn/kit/clock.hpp"
#include "cairn/kit/random.hpp"
#include "cairn/world.hpp"
#include "platformer/hero.hpp"
#include "platformer/level.hpp"

namespace cairn::games::platformer {

inline constexpr float platform_thickness = 0.4F;
inline constexpr float gate_width = 0.9F;
/// Whatever sinks below this has fallen out of the level.
inline constexpr float fall_line = -1;

class Stage {
 public:
  /// Something that the hero or a ball sets off by touching it.
  struct Trigger {
    Event event{};
    Vec2 place{};
    ObstacleId sensor{};
    bool fired = false;
    int age = 0;  ///< Steps since it last fired.
  };

  /// The generator decides where in its round each lift starts.
  Stage(Level level, kit::Random& random);

  void step(const kit::Input& input, News& news);
  /// Puts a hero that has fallen at the latest lantern, or else at the start.
  void bring_back(News& news);

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const kit::Motion& motion() const { return motion_; }
  [[nodiscard]] const Hero& hero() const { return hero_; }
  [[nodiscard]] bool has_fallen() const { return !world_.contains(hero_.body().id); }
  [[nodiscard]] std::span<const CircleId> balls() const { return balls_; }
  /// The gates' sockets come first, in the order of the gates.
  [[nodiscard]] std::span<const Trigger> triggers() const { return triggers_; }
  [[nodiscard]] float seconds() const;

  /// The middle of a platform's top, so many steps from now.
  [[nodiscard]] Vec2 platform_at(std::size_t index, float steps_ahead = 0) const;
  /// The height of a gate's top above its foot, so many steps from now.
  [[nodiscard]] float gate_height(std::size_t index, float steps_ahead = 0) const;

  void add_to(kit::Digest& digest) const;

 private:
  struct Deck {
    ObstacleId id{};
    int period = 1;  ///< In steps.
    int phase = 0;   ///< Likewise.
  };

  void add_platforms(kit::Random& random);
  void add_gates();
  void add_triggers();
  void add_trigger(Event event, Vec2 place, const Shape& shape, Layers mask = hero_layer);

  void move_machines();
  void report_knocks(News& news) const;
  void fire(Trigger& trigger, News& news);
  void take_out_the_fallen(News& news);

  Level level_;
  World world_;
  Hero hero_;
  Vec2 checkpoint_;
  std::vector<Deck> decks_;
  std::vector<ObstacleId> gates_;
  std::vector<CircleId> balls_;
  std::vector<Trigger> triggers_;  ///< A sensor's user value is its index here.
  kit::Motion motion_;
};

}  // namespace cairn::games::platformer
