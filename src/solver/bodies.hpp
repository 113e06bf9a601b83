// What the solver knows of each circle. Every record is four floats, the unit of a vector load.
#pragma once

#include <cstdint>

#include "aligned.hpp"
#include "cairn/math.hpp"
#include "lists.hpp"
#include "precise.hpp"

namespace cairn {

struct alignas(16) Form {
  Vec2 anchor;  ///< Where the body was when its contacts were found.
  float radius = 1;
  float inverse_mass = 0;
};

struct alignas(16) Finish {
  float restitution = 0;
  float friction = 0;
  float rolling_resistance = 0;
  float absorbs = 0;  ///< 1 or 0.
};

/// Movement since the anchor. Being small, it keeps precision that a position far from the origin
/// would lose.
struct alignas(16) Shift {
  Vec2 offset;
  float rim_turn = 0;  ///< The angle turned × the radius.
  float leash = 0;     ///< How long `offset` may get before unlisted things come within reach.
};

/// Motion at the end of the latest substep.
struct alignas(16) Motion {
  Vec2 velocity;
  float rim_speed = 0;  ///< Spin × radius, which takes the radius out of the friction formulas.
  float gravity_scale = 0;
};

/// The forecast of the motion at the end of the next substep, which the contacts then correct. It
/// assumes that every contact will push as it did in the latest one: that is the whole warm start.
struct alignas(16) Trial {
  Vec2 velocity;
  float rim_speed = 0;
  float threshold = 0;  ///< This body's share of the closing speed that an impact must exceed.
};

struct Bodies {
  AlignedVector<Form> form;
  AlignedVector<Finish> finish;
  AlignedVector<Shift> shift;
  AlignedVector<Motion> motion;
  AlignedVector<Trial> trial;

  [[nodiscard]] std::uint32_t size() const { return size32(form); }

  [[nodiscard]] Precise2 position(std::uint32_t body) const {
    return precise(form[body].anchor) + precise(shift[body].offset);
  }

  void reserve(std::size_t count) {
    form.reserve(count);
    finish.reserve(count);
    shift.reserve(count);
    motion.reserve(count);
    trial.reserve(count);
  }

  void resize(std::uint32_t count) {
    form.resize(count);
    finish.resize(count);
    shift.resize(count);
    motion.resize(count);
    trial.resize(count);
  }

  /// Makes a body that is still and that nothing can move.
  void set_inert(std::uint32_t body, Vec2 anchor, float radius, Finish surface) {
    form[body] = {.anchor = anchor, .radius = radius, .inverse_mass = 0};
    finish[body] = surface;
    shift[body] = {};
    motion[body] = {};
    trial[body] = {};
  }
};

/// The constants of one substep.
struct Substep {
  float duration = 0;
  float rate = 0;  ///< 1 / duration.
  Vec2 kick;       ///< Gravity × duration.
};

}  // namespace cairn
