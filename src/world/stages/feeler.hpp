// Finding what one circle touches.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "contents/contents.hpp"
#include "stages/ledger.hpp"

namespace cairn {

/// Something that a circle touches, or all but touches.
struct Nearness {
  Contact contact;
  bool touching = false;
};

/// Places say what is near. The solver's memory, in the arena or in an island, adds the force, and
/// tells what a circle is only passing through.
class Feeler {
 public:
  Feeler(const Contents& contents, Ledger& ledger) : contents_(contents), ledger_(ledger) {}

  /// Whether the arena moves a circle. If not, it sleeps or has just woken.
  [[nodiscard]] bool is_at_work(std::uint32_t row) const;

  /// One for each party, in ascending order, and valid until the next call.
  std::span<const Nearness> around(std::uint32_t row);
  /// The same, of only the circles that the arena lists beside it, where either is at work.
  std::span<const Nearness> in_arena_around(std::uint32_t row);

  /// For two circles of which at least one is at work.
  [[nodiscard]] std::optional<Nearness> between(std::uint32_t row, std::uint32_t other) const;

 private:
  /// What the solver knows of a contact.
  struct Load {
    Vec2 acceleration;  ///< The force on the circle in question, over the reduced mass.
    bool passing = false;
  };

  /// A piece of an obstacle, or a wall, that is near.
  struct Patch {
    Surface surface = 0;
    Clearance clearance;
    Vec2 force;
    bool hidden = false;
  };

  [[nodiscard]] Precise2 position(std::uint32_t row) const;
  [[nodiscard]] Vec2 velocity(std::uint32_t row) const;

  void feel_arena(std::uint32_t row);
  void feel_resting_circles(std::uint32_t row);
  [[nodiscard]] std::optional<Nearness> measure(std::uint32_t row, std::uint32_t other,
                                                std::optional<Load> load) const;

  void feel_surfaces(std::uint32_t row);
  [[nodiscard]] std::optional<Patch> patch_of(std::uint32_t row, Surface surface) const;
  void hide_corners(float radius);
  void add_patch(std::uint32_t row, const Patch& patch);

  [[nodiscard]] Load load_in_arena(std::uint32_t contact, bool on_b) const;
  [[nodiscard]] std::optional<Load> stored_load(const SleepingContact& wanted) const;
  std::span<const Nearness> finish();

  const Contents& contents_;
  Ledger& ledger_;
  const Circles& circles_ = contents_.circles;
  const Surfaces& surfaces_ = contents_.surfaces;
  const Arena& arena_ = contents_.arena;

  std::vector<Nearness> near_;
  std::vector<Patch> patches_;
  std::vector<std::uint32_t> found_;
};

}  // namespace cairn
