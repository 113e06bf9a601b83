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
                              : path_of(bodies, body, around_.substep.rate).position(remaining),
               bodies.shift[body].rim_turn - double{bodies.motion[body].rim_speed} * remaining,
               turns_);
  }
}

void Mechanism::mend(const BodyArrays& bodies) {
  take_placements(bodies, 0);
  bool is_open = false;
  constraints_.for_each([&](const auto& each) {
    is_open |= each.is_off(limbs[each.a].placement, limbs[each.b].placement);
  });
  if (is_open) close(bodies);
}

/// Newton's method. It ends with the matrix factored, for placements that are all but the final
/// ones.
void Mechanism::close(const BodyArrays& bodies) {
  take_placements(bodies, 0);
  has_moved = false;
  bool is_slight = false;
  for (int round = 0;; ++round) {
    const Findings findings = measure();
    if (findings.is_stale && !is_slight) relinearise();
    if (findings.is_reweighed || !is_filled_) factor();
    if (!findings.is_open || is_slight || round == most_closings) return;

    // The least moves, by mass, that would close the joints.
    double misfit = 0;
    no_impulses();
    constraints_.for_each([&](const auto& each) {
      const Placement& a = limbs[each.a].placement;
      const Placement& b = limbs[each.b].placement;
      misfit += each.misfit(a, b, around_.substep);
      each.shut(a, b, around_.substep, changes_[each.a], changes_[each.b]);
    });
    pass_on();

    // Near a dead centre a whole step can overshoot, or whirl a body round for a slight gain.
    double most_turn = tuning::longest_turn;
    for (const Triple& change : changes_) most_turn = std::max(most_turn, std::abs(change[2]));
    double share = tuning::longest_turn / most_turn;
    for (int tries = 1; !(try_moves(share) < misfit); ++tries, share /= 4) {
      if (tries == most_closings) return;
    }
    is_slight = move(bodies, share);
  }
}

/// How ill the joints would fit after a share of those moves.
double Mechanism::try_moves(double share) {
  ahead_.resize(limbs.size());
  for (std::size_t at = 0; at < limbs.size(); ++at) {
    ahead_[at] = limbs[at].placement.moved(changes_[at], share);
  }
  double misfit = 0;
  constraints_.for_each([&](const auto& each) {
    misfit += each.misfit(ahead_[each.a], ahead_[each.b], around_.substep);
  });
  return misfit;
}

/// Makes the moves that were last tried. Returns whether all were negligible.
bool Mechanism::move(const BodyArrays& bodies, double share) {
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
  return is_slight;
}

}  // namespace cairn
