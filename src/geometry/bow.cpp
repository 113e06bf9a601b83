#include "bow.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "angles.hpp"
#include "float_mode.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// The angles of a ring may be a turn apart but for rounding.
double span_of(const Arc& arc) {
  const double span = std::abs(double{arc.to} - arc.from);
  return span < full_turn * (1 - 1e-6) ? span : full_turn;
}

/// When a point that starts within `reach` of the origin has come that far from it. It is the
/// larger root of |from + t·travel|² = reach².
double time_to_leave(Precise2 from, Precise2 travel, double reach) {
  const double approach = -dot(from, travel);
  const double room = std::max(reach * reach - dot(from, from), 0.0);
  const double root = std::sqrt(approach * approach + dot(travel, travel) * room);
  return approach >= 0 ? (approach + root) / dot(travel, travel) : room / (root - approach);
}

/// Halves a run of equal pieces until it is one, or is out of a probe's way.
struct Halving {
  void descend(double first, double end) const {
    const Precise2 offset = bow.point_at((first + end) / (2 * pieces)) - probe.from;
    const double squared = dot(probe.travel, probe.travel);
    const double time = squared > 0 ? std::clamp(dot(offset, probe.travel) / squared, 0.0, 1.0) : 0;
    const double reach = bow.radius * bow.span * (end - first) / (2 * pieces) + bow.rounding;
    if (!(length(offset - probe.travel * time) <= reach + probe.radius)) return;
    if (end - first > 1) {
      const double half = std::floor((first + end) / 2);
      descend(first, half);
      return descend(half, end);
    }
    const std::array ends{bow.point_at(first / pieces), bow.point_at(end / pieces)};
    visit(hull_around(std::span(ends).first(ends[0] == ends[1] ? 1 : 2), bow.rounding));
  }

  const Bow& bow;
  const Probe& probe;
  double pieces;
  FunctionRef<void(const Hull&)> visit;
};

}  // namespace

Bow::Bow(const Arc& arc)
    : center(precise(arc.center)),
      radius(arc.radius),
      rounding(double{arc.thickness} / 2),
      span(span_of(arc)),
      start(std::min(arc.from, arc.to)),
      middle(direction(start + span / 2)) {}

bool Bow::is_ring() const { return span == full_turn; }

std::optional<double> Bow::share_at(Precise2 point) const {
  const double angle = point == center ? 0 : angle_of(unrotated(point - center, middle));
  if (!is_ring() && !(std::abs(angle) < span / 2)) return std::nullopt;
  return std::clamp(0.5 + angle / span, 0.0, 1.0);
}

Clearance Bow::clearance(Precise2 point) const {
  const double distance = length(point - center);
  const Precise2 outward = distance > 0 ? (point - center) * (1 / distance) : middle;
  return {std::abs(distance - radius) - rounding, distance < radius ? outward * -1 : outward};
}

void Bow::for_each_arrival(const Probe& probe, FunctionRef<void(const Arrival&)> visit) const {
  const Precise2 from = probe.from - center;
  const double distance = length(from);
  const double speed_squared = dot(probe.travel, probe.travel);
  if (speed_squared == 0) return;
  const auto offer = [&](double time) {
    if (time > 1 || !share_at(probe.at(time))) return;
    const Clearance there = clearance(probe.at(time));
    visit({time, {std::max(there.distance, 0.0), there.normal}});
  };

  const double outer = radius + rounding + probe.radius;
  if (distance >= radius) {
    if (const auto time = sweep_to_circle(from, from + probe.travel, outer)) offer(*time);
  }

  // One that is in touch with the inside and goes along it must still come to it somewhere.
  const double inner = std::max(radius - rounding - probe.radius, 0.0);
  const bool is_inside = distance < radius;
  const double deepest = std::min(distance + tuning::negligible * probe.radius, radius);
  if (is_inside && distance >= inner) {
    const double outward = dot(from, probe.travel);
    if (outward > 0) offer(0);
    const double dip = outward * outward / (2 * speed_squared * std::max(distance, 1e-30));
    const bool dips = outward < 0 && dip > (deepest - distance) / 4;
    return offer(time_to_leave(from, probe.travel, dips ? distance : deepest));
  }
  if (is_inside || sweep_to_circle(from, from + probe.travel, inner)) {
    const double entry = is_inside ? 0 : -dot(from, probe.travel) / speed_squared;
    offer(entry + time_to_leave(from + probe.travel * entry, probe.travel, inner));
  }
}

void Bow::for_each_hull(const Probe& probe, double size,
                        FunctionRef<void(const Hull&)> visit) const {
  // However vast the arc or the probe, no more than about so many are in its way.
  constexpr double most_in_reach = 128;
  const double extent = 2 * (probe.radius + rounding) + length(probe.travel);
  const double most = most_in_reach * std::max(1.0, radius * span / extent);
  const double wanted = std::sqrt(bulge_over(1) / (tuning::negligible / 2 * size));
  const double pieces = std::ceil(std::min(std::max(wanted, span), std::min(most, 0x1p40)));
  Halving{*this, probe, pieces, visit}.descend(0, pieces);
}

Chain chain_of(const Arc& arc) {
  const StandardFloatMode float_mode;
  const Bow bow(arc);
  const auto pieces = static_cast<int>(std::ceil(bow.span / full_turn * 360));
  Chain chain{.radius = arc.thickness / 2, .loop = bow.is_ring()};
  for (int point = 0; point < (chain.loop ? pieces : std::max(pieces, 1) + 1); ++point) {
    chain.points.push_back(rounded(bow.point_at(static_cast<double>(point) / std::max(pieces, 1))));
  }
  return chain;
}

}  // namespace cairn
