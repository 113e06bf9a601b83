// Answering the hits on the agenda, each at its own moment.
//
// An impact bends the paths of its bodies, which are then swept again. So a hit passes along a row,
// and a deflected ball cannot miss what lies on its new course.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "agenda.hpp"
#include "clash.hpp"
#include "event_log.hpp"
#include "foresight.hpp"
#include "kicks.hpp"
#include "reflection.hpp"

namespace cairn {

struct ImpactSpace {
  /// What a body that may be trapped has hit lately.
  struct Partner {
    BodyRef body{};
    Surface surface{};
    Vec2 normal{};
  };

  std::vector<Hit> candidates;
  std::array<std::vector<Surface>, 2> surfaces;
  std::vector<Hit> cluster;     ///< The hits of one moment that share bodies.
  std::vector<BodyRef> bodies;  ///< Theirs.
  std::vector<BodyRef> geared;  ///< One of those from each mechanism that they are in.
  // Of the bodies of one mechanism: their places among those above, and their limbs.
  std::vector<std::uint32_t> geared_places;
  std::vector<std::uint32_t> geared_limbs;
  std::vector<BodyRef> carried;  ///< The other bodies of those, if their paths have changed.
  std::vector<Hit> kickers;      ///< Those of the cluster whose surfaces may add a kick.
  Departures departures;
  Reflection reflection;
  Clash clash;
  std::vector<std::array<Partner, 2>> traps;  ///< The latest first.
  std::vector<std::uint32_t> met;             ///< The sets of bodies that met with no contact.
};

/// Answers hits up to a time. It stops early, and returns a sleeping set, if that must wake first.
std::optional<std::uint32_t> answer_hits(const Model& model, double horizon, Agenda& agenda,
                                         Referee& referee, ImpactSpace& space, EventLog& events);

}  // namespace cairn
