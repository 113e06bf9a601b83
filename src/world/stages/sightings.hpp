// Turning what a step saw of some pairs into the events that open and close them.
#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "cairn/events.hpp"

namespace cairn {

inline auto key_of(const Visit& visit) { return std::tie(visit.sensor, visit.circle); }
inline auto key_of(const Touch& touch) { return std::tie(touch.circle, touch.other); }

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

  /// Brings `open` up to date, and forgets the sightings. An open pair with none stays open only if
  /// `is_undisturbed(pair)`. All three lists come out in ascending order.
  template <class IsUndisturbed>
  void settle(std::vector<Pair>& open, std::vector<Pair>& opened, std::vector<Pair>& closed,
              IsUndisturbed is_undisturbed) {
    put_in_order(open);
    std::ranges::sort(sightings_, precedes, &Sighting::pair);
    before_.assign(open.begin(), open.end());
    open.clear();

    auto old = before_.begin();
    auto seen = sightings_.begin();
    while (old != before_.end() || seen != sightings_.end()) {
      const bool was_open =
          seen == sightings_.end() || (old != before_.end() && !precedes(seen->pair, *old));
      Sighting all{.pair = was_open ? *old++ : seen->pair};
      for (; seen != sightings_.end() && seen->pair == all.pair; ++seen) {
        all.opens = all.opens || seen->opens;
        all.holds = all.holds || seen->holds;
      }
      if (!was_open && !all.opens) continue;
      if (!was_open) opened.push_back(all.pair);
      (all.holds || is_undisturbed(all.pair) ? open : closed).push_back(all.pair);
    }
    sightings_.clear();
  }

 private:
  static constexpr auto precedes = [](const Pair& a, const Pair& b) {
    return key_of(a) < key_of(b);
  };

  /// A file may hold the pairs in any order, and twice.
  static void put_in_order(std::vector<Pair>& pairs) {
    if (!std::ranges::is_sorted(pairs, precedes)) std::ranges::sort(pairs, precedes);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  }

  std::vector<Sighting> sightings_;
  std::vector<Pair> before_;
};

}  // namespace cairn
