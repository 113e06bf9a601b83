// The answer to the impacts of one moment: generalised reflection, after Smith, Kaufman, Vouga,
// Tamstorf and Grinspun, "Reflections on Simultaneous Impact" (2012).
//
// Impulses λ along the normals change the closing speeds c by -Aλ, where A = J M⁻¹ Jᵀ. Each contact
// that is closing is to part at its own speed p, and none may pull:
//
//     Aλ ≥ c + p,    λ ≥ 0,    λ = 0 wherever Aλ > c + p.
//
// That changes the energy by λᵀAλ / 2 - λᵀc. Contacts that close because of it are the next
// problem, which is how a hit runs along a row.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "paths.hpp"

namespace cairn {

/// One party to an impact, at its moment.
struct Striker {
  Vec2 velocity{};
  float rim_speed = 0;
  float radius = 0;
  float inverse_mass = 0;
  Finish finish{};
  /// Mass × radius² / its moment of inertia: 2 for a circle, and 0 if it cannot spin.
  float turning = 2;
};

inline float restitution_between(const Finish& a, const Finish& b) {
  return a.absorbs + b.absorbs > 0 ? std::min(a.restitution, b.restitution)
                                   : std::max(a.restitution, b.restitution);
}

/// What a lone impact does to each party, if it changes their normal speed by `push` along
/// `normal`, from a to b. Friction and rolling resistance can only take energy away, and take at
/// most the share `grip` of the slip.
std::pair<Jolt, Jolt> strike(const Striker& a, const Striker& b, Vec2 normal, float push,
                             float grip = 1);

/// Several impacts that share bodies. It keeps its memory from one problem to the next.
class Reflection {
 public:
  struct Row {
    std::uint32_t a = 0;  ///< Into `strikers`.
    std::uint32_t b = 0;
    Vec2 normal{};  ///< From a to b.
    float parting_speed = 0;
  };

  std::vector<Striker> strikers;
  std::vector<Row> rows;

  /// Finds a jolt for each striker. Returns false if no sane speeds satisfy every row, as when a
  /// driven surface closes on a fixed one.
  bool solve();

  [[nodiscard]] std::span<const Jolt> jolts() const { return jolts_; }

 private:
  /// A row's numbers in the method of conjugate gradients.
  struct Unknown {
    double closing = 0;
    double wanted = 0;  ///< c + p.
    double mass = 0;    ///< 1 / A's diagonal.
    double impulse = 0;
    double residual = 0;
    double direction = 0;
    double response = 0;
    bool active = true;
  };

  void respond_to(double Unknown::* impulses);
  void solve_active_rows(double tolerance);
  bool revise_active_rows(double tolerance);
  void forbid_gain();
  void add_friction();

  std::vector<Unknown> unknowns_;
  std::vector<Precise2> changes_;  ///< In each striker's velocity.
  std::vector<float> row_counts_;  ///< Of each striker.
  std::vector<Jolt> jolts_;
};

}  // namespace cairn
