// Who will be in the next arena.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contents/arena.hpp"
#include "contents/islands.hpp"
#include "contents/settings.hpp"

namespace cairn {

/// A leash is a skin, in radii, plus the distance covered in some steps. Shorter ones mean more
/// rebuilding, and longer ones more pairs that never touch.
inline constexpr float leash_skin = 0.06F;
inline constexpr float leash_steps = 1.15F;
/// In radii. Anything faster is swept as a stray, which costs more but pairs it with no crowd.
inline constexpr float longest_leash = 1.95F;

/// The awake circles and the sleepers within their reach, each with a new leash. All are given a
/// body in the old arena, so that the new one is only a selection of it in a new order.
class Roster {
 public:
  struct Entrant {
    std::uint32_t old_body = 0;
    float leash = 0;  ///< 0 for a guest.
  };

  /// Also sets the totals of `next`.
  void draw_up(const Settings& settings, const Enclosure& enclosure, Circles& circles,
               Islands& islands, Arena& old, Arena& next);

  [[nodiscard]] std::span<const Entrant> entrants() const { return entrants_; }
  /// One for each entrant.
  [[nodiscard]] std::span<const Territory> territories() const { return territories_; }
  /// The old bodies that have been moved or resized by hand.
  [[nodiscard]] std::span<const std::uint32_t> placed() const { return placed_; }
  [[nodiscard]] bool has_guests() const { return !guests_.empty(); }

 private:
  void admit_arrivals(const Enclosure& enclosure, Circles& circles, Islands& islands, Arena& old);
  void enlist_awake(const Settings& settings, const Bodies& bodies, Arena& next);
  void enlist_guests(Circles& circles, const Islands& islands, Arena& old);

  std::vector<Entrant> entrants_;
  std::vector<Territory> territories_;
  std::vector<std::uint32_t> placed_;
  std::vector<std::uint32_t> guests_;
  std::vector<std::uint32_t> found_;
};

}  // namespace cairn
