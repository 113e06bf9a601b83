#include "island_set.hpp"

namespace cairn {

void IslandSet::reserve(std::size_t count) {
  const std::size_t by_the_scenery = std::min<std::size_t>(count / 2, 1024);
  const std::size_t band_count = count / least_band + 2;
  const auto make_room = [](std::size_t size, auto&... lists) { (lists.reserve(size), ...); };
  make_room(count, members, first_as_b, grid);
  make_room(std::min<std::size_t>(count, 2 * least_band), islands);
  make_room(3 * count, contacts.pairs, next_as_b);
  make_room(by_the_scenery, contacts.slots, slots, patches);
  bodies.reserve(count + by_the_scenery + band_count + bundle_width);
  band_ends.reserve(band_count);
  contacts.bands.resize(band_count);
  for (Band& band : contacts.bands) {
    make_room(by_the_scenery, band.struck, band.restless);
    band.colours.reserve(64);
  }
}

void IslandSet::clear() {
  const auto empty = [](auto&... lists) { (lists.clear(), ...); };
  empty(islands, contacts.slots, states, slots, patches, band_ends, touch_digests, grid.levels);
  shaped.clear();
  contacts.band_count = 0;
  leaving = 0;
  marks = {};
}

}  // namespace cairn
