// The world at the time of a hit.
#pragma once

#include <cstdint>
#include <vector>

#include "impacts.hpp"

namespace cairn {

struct Moment {
  const Model& model;
  Agenda& agenda;
  Referee& referee;
  ImpactSpace& space;
  EventLog& events;
  Batches& batches = agenda.batches;
  Outlook outlook{model, referee, agenda, space.candidates, space.surfaces};
  std::vector<Hit>& cluster = space.cluster;
  std::vector<BodyRef>& bodies = space.bodies;

  [[nodiscard]] std::uint32_t row(BodyRef body) const { return batches[body].row(body.index); }
  [[nodiscard]] bool is_shaped(BodyRef body) const {
    return batches[body].set->is_shaped(body.index);
  }
  [[nodiscard]] float radius(BodyRef body) const {
    return batches[body].bodies.form[body.index].radius;
  }

  [[nodiscard]] Precise2 position(BodyRef body) const {
    return batches[body].path(body.index).position(batches[body].remaining(agenda.now));
  }
  [[nodiscard]] Vec2 velocity(BodyRef body) const {
    return batches[body].path(body.index).velocity(batches[body].remaining(agenda.now));
  }

  [[nodiscard]] Mechanism* mechanism_of(BodyRef body) const {
    return batches[body].mechanism_of(body.index);
  }

  [[nodiscard]] Contacts& contacts_of(const Hit& hit) const { return batches[hit.a].set->contacts; }
};

}  // namespace cairn
