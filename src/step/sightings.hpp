// Turning what a step saw of some pairs into the events that open and close them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

#include "model.hpp"
#include "radix_sort.hpp"

namespace cairn {

/// For a `Visit` or a `Touch`. It takes more to open a pair than to keep it open, so one that lies
/// on the border does not flicker.
template <class Pair>
class Sightings {
 public:
  struct Sighting {
    Pair pair;
    bool opens = false;  ///< Whether they met at some moment of the step.
    bool holds = false;  ///< Whether they are near enough at its end.
  };

  /// A pair may be sighted any number of times.
  void add(const Sighting& sighting) {
    if (sighting.opens || sighting.holds) sightings_.push_back(sighting);
  }

  /// Brings `open` up to date, and forgets the sightings. An open pair for which `is_disturbed` is
  /// closed unless a sighting holds it. All three lists are in ascending order.
  template <class IsDisturbed>
  void settle(std::vector<Pair>& open, std::vector<Pair>& opened, std::vector<Pair>& closed,
              IsDisturbed is_disturbed) {
    const std::span order = in_order();
    auto known = open.begin();
    const auto pass_unseen = [&](auto comes_first) {
      for (; known != open.end() && comes_first(*known); ++known) {
        if (is_disturbed(*known)) closed.push_back(*known);
      }
    };
    for (auto next = order.begin(); next != order.end();) {
      Sighting all = sightings_[next++->index];
      for (; next != order.end() && !precedes(all.pair, sightings_[next->index].pair); ++next) {
        all.opens = all.opens || sightings_[next->index].opens;
        all.holds = all.holds || sightings_[next->index].holds;
      }
      pass_unseen([&](const Pair& pair) { return precedes(pair, all.pair); });
      if (known != open.end() && !precedes(all.pair, *known)) {
        if (all.holds) ++known;
      } else if (all.opens) {
        opened.push_back(all.pair);
        if (!all.holds) closed.push_back(all.pair);
      }
    }
    pass_unseen([](const Pair&) { return true; });
    sightings_.clear();

    if (opened.empty() && closed.empty()) return;
    merged_.clear();
    std::ranges::merge(open, opened, std::back_inserter(merged_), precedes);
    open.clear();
    std::ranges::set_difference(merged_, closed, std::back_inserter(open), precedes);
  }

 private:
  /// What decides the order of two pairs first.
  static std::uint32_t lead_of(const Visit& visit) { return visit.sensor.index; }
  static std::uint32_t lead_of(const Touch& touch) { return touch.circle.index; }

  std::span<Keyed> in_order() {
    keys_.resize(sightings_.size());
    std::uint64_t bits = 0;
    for (std::uint32_t index = 0; index < keys_.size(); ++index) {
      keys_[index] = {lead_of(sightings_[index].pair), index};
      bits |= keys_[index].key;
    }
    const std::span order = radix_sort(keys_, static_cast<unsigned>(std::bit_width(bits)), spare_);
    break_ties(
        order, [&](const Keyed& keyed) -> const Pair& { return sightings_[keyed.index].pair; },
        precedes);
    return order;
  }

  std::vector<Sighting> sightings_;
  std::vector<Keyed> keys_;
  std::vector<Keyed> spare_;
  std::vector<Pair> merged_;
};

}  // namespace cairn
