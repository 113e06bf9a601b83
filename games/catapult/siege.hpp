// One try at one level: the shots, and what they do to the castle.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cairn/kit/timers.hpp"
#include "catapult/happening.hpp"
#include "catapult/level.hpp"

namespace cairn::games::catapult {

/// The speed of a shot from a sling that is fully drawn.
inline constexpr float top_speed = 880;
inline constexpr float blast_radius = 135;
inline constexpr int rope_points = 30;

/// A body of the castle, or a shot.
struct Piece {
  BodyId id{};
  Stuff stuff{};
  float damage = 0;
  bool flying = false;  ///< A shot that has hit nothing yet.
  int age = 0;          ///< Of a shot: steps since it was slung, or since it landed.

  /// From 0 when it is whole to 1 when it breaks.
  [[nodiscard]] float wear() const { return damage / traits(stuff).toughness; }
};

/// A copy goes on exactly as the original would, which is how the bot tries a shot.
class Siege {
 public:
  /// The level must outlive it. The wind is an acceleration along x of shots in flight.
  Siege(const Level& level, float wind);

  /// Slings the next shot, of which there must be one, at `pull` × `top_speed`.
  void shoot(Vec2 pull, Happenings& happenings);
  void step(Happenings& happenings);
  /// Takes away the shots that have been slung.
  void sweep(Happenings& happenings);

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
  /// Those still to be slung, the next one first.
  [[nodiscard]] std::span<const Stuff> shots() const;
  [[nodiscard]] int imps() const;
  [[nodiscard]] float wind() const { return wind_; }
  /// Whether a shot is in the air, and has hit nothing.
  [[nodiscard]] bool in_flight() const;
  /// Whether one is, or a fuse burns.
  [[nodiscard]] bool is_armed() const;
  /// Whether nothing has moved much for a moment.
  [[nodiscard]] bool is_calm() const;
  /// Where a shot would be after so long in free flight.
  [[nodiscard]] Vec2 flight(Vec2 pull, float seconds) const;
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void add_shot(Stuff stuff, Vec2 position, Vec2 velocity);
  void guide_shots(Happenings& happenings);
  void cut_ropes(Vec2 center, float radius, Happenings& happenings);
  void take_hit(const Impact& impact, Happenings& happenings);
  void jolt(Piece& piece, float change_of_speed);
  void crush_imps();
  void remove_broken(Happenings& happenings);
  void snap(const Body& plank);
  void explode(Vec2 center, Happenings& happenings);
  [[nodiscard]] bool is_outside(Vec2 position) const;
  [[nodiscard]] bool is_stirring() const;
  Piece* find(const Party& party);

  const Level* level_;
  World world_;
  std::vector<Piece> pieces_;
  float wind_;
  std::size_t slung_ = 0;
  bool split_ = false;  ///< Whether the latest shot has split.
  kit::Stopwatch calm_;
};

}  // namespace cairn::games::catapult
