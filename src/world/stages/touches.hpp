// Telling what circles touch, and when that begins and ends.
#pragma once

#include <cstdint>
#include <vector>

#include "contents/contents.hpp"
#include "event_log.hpp"
#include "stages/feeler.hpp"
#include "stages/ledger.hpp"
#include "stages/sightings.hpp"

namespace cairn {

class Touches {
 public:
  Touches(Contents& contents, EventLog& events) : contents_(contents), events_(events) {}

  /// To be called when the circles are published, before any falls asleep or is consumed.
  void report();

  /// For `World::contacts`, between steps.
  std::vector<Contact> contacts_of(std::uint32_t row);

  /// Must follow any replacing of the contents.
  void forget() {
    ledger_.forget();
    lulled_ = false;
  }

 private:
  [[nodiscard]] bool reports(CircleId id) const;
  [[nodiscard]] bool is_resting(CircleId id) const;
  [[nodiscard]] bool is_undisturbed(const Touch& touch) const;
  void sight_neighbours();
  void sight_impact(CircleId circle, Party other);

  Contents& contents_;
  EventLog& events_;
  const Circles& circles_ = contents_.circles;

  bool lulled_ = false;  ///< Whether all slept through the latest step.
  Ledger ledger_{contents_};
  Feeler feeler_{contents_, ledger_};
  Sightings<Touch> sightings_;
};

}  // namespace cairn
