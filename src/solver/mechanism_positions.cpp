// Where a mechanism's bodies are, and closing its joints by moving them.
#include <algorithm>
#include <cmath>

#include "mechanism.hpp"
#include "paths.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

constexpr int most_closings = 4;

}  // namespace

void Mechanism::take_placements(const BodyArrays& bodies, float remaining) {
  for (Limb& limb : std::span(limbs).first(limb_count())) {
    const std::uint32_t body = limb.body;
    limb.place(remaining == 0 ? bodies.position(body)
                              : path_of(bodies, body, substep_.rate).position(remaining),
               bodies.shift[body].rim_turn - double{bodies.motion[body].rim_speed} * remaining,
               turns_);
  }
}

void Mechanism::mend(const BodyArrays& bodies) {
  take_placements(bodies, 0);
  const bool is_open = std::ranges::any_of(ties, [&](const Tie& tie) {
    const std::array<Coordinate, 3> read = tie.read(limbs[tie.a].placement, limbs[tie.b].placement);
    bool is_off = false;
    for (std::size_t i = 0; i < tie.freedoms().size(); ++i) {
      const Freedom& freedom = tie.all[i];
      const double value = read[i].value;
      is_off = is_off || std::max(freedom.hold.low - value, value - freedom.hold.high) >
                             2 * tuning::shut_gap * freedom.scale;
    }
    return is_off;
  });
  if (is_open) close(bodies);
}

/// Newton's method. It ends with the matrix factored, for placements that are all but the final
/// ones.
void Mechanism::close(const BodyArrays& bodies) {
  take_placements(bodies, 0);
  has_moved = false;
  for (int round = 0;; ++round) {
    measure();
    add_ballast();
    factor();
    if (round == most_closings) return;
    const double misfit = find_moves();
    if (misfit == 0) return;

    // Near a dead centre a whole step can overshoot.
    double share = 1;
    while (!(try_moves(share) < misfit)) {
      if ((share /= 4) < 0.01) return;
    }
    bool is_slight = true;
    for (std::uint32_t at = 0; at < limb_count(); ++at) {
      Limb& limb = limbs[at];
      const Precise2 move = ahead_[at].center - limb.placement.center;
      const double turn = changes_[at][2] * share;
      Shift& shift = bodies.shift[limb.body];
      shift.offset += rounded(move);
      shift.rim_turn += static_cast<float>(turn * limb.radius);
      limb.moved = has_moved ? limb.moved + move : move;
      limb.placement = ahead_[at];
      is_slight = is_slight && (std::abs(move.x) + std::abs(move.y)) / limb.size + std::abs(turn) <
                                   tuning::negligible;
    }
    has_moved = true;
    if (!is_slight) continue;
    for (Tie& tie : ties) {
      const std::array<Coordinate, 3> read =
          tie.read(limbs[tie.a].placement, limbs[tie.b].placement);
      for (std::size_t i = 0; i < 3; ++i) tie.all[i].coordinate.value = read[i].value;
    }
    return;
  }
}

/// Finds the least moves, by mass, that would close the joints. Returns how ill they fit now, or 0
/// if they are shut.
double Mechanism::find_moves() {
  no_impulses();
  double misfit = 0;
  bool is_open = false;
  for (const Tie& tie : ties) {
    for (std::size_t i = 0; i < tie.freedoms().size(); ++i) {
      const Freedom& freedom = tie.all[i];
      const double error = tie.error(i, freedom.coordinate.value, substep_);
      if (error == 0) continue;
      is_open = is_open || std::abs(error) > tuning::shut_gap * freedom.scale;
      misfit += freedom.stiffness * error * error;
      push(tie, freedom, -freedom.stiffness * error);
    }
  }
  if (!is_open) return 0;
  pass_on();
  return misfit;
}

/// How ill they would fit after a share of those moves.
double Mechanism::try_moves(double share) {
  for (std::uint32_t at = 0; at < limb_count(); ++at) {
    ahead_[at] = limbs[at].placement.moved(changes_[at], share);
  }
  double misfit = 0;
  for (const Tie& tie : ties) {
    const std::array<Coordinate, 3> read = tie.read(ahead_[tie.a], ahead_[tie.b]);
    for (std::size_t i = 0; i < tie.freedoms().size(); ++i) {
      const double error = tie.error(i, read[i].value, substep_);
      misfit += tie.all[i].stiffness * error * error;
    }
  }
  return misfit;
}

}  // namespace cairn
