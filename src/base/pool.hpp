// Keeping the memory of large objects for others of their size.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn {

/// For a `T` with `reserve(count)` and `capacity()`. Handing out any that is free would in time
/// grow them all to the largest size.
template <class T>
class Pool {
 public:
  /// Gives `taker` the memory of one with room for `count`, whose contents are of no use.
  T& take(std::size_t count, T& taker) {
    std::vector<T>& spares = spares_for(count);
    taker = std::move(spares.back());
    spares.pop_back();
    return taker;
  }

  /// Whether `take` might have given this one.
  static bool suits(const T& one, std::size_t count) {
    return one.capacity() >= count && one.capacity() < smallest << (shelf_for(count) + 2);
  }

  /// It keeps no more of a size than it has had to make, whatever it is given.
  void give(T&& spare) {
    if (spare.capacity() < smallest) return;
    Shelf& shelf =
        shelves_[static_cast<std::size_t>(std::bit_width(spare.capacity() / smallest)) - 1];
    if (shelf.spares.size() < shelf.made) shelf.spares.push_back(std::move(spare));
  }

  /// Keeps a few spares, fewer the larger they are, or else one for each large object in use. A
  /// pile that lands goes through every size of island, and would keep a world's worth of each.
  void trim() {
    for (std::size_t number = 0; number < end_; ++number) {
      auto& [spares, made] = shelves_[number];
      const std::size_t in_use = made - spares.size();
      const std::size_t kept = number <= last_small
                                   ? 2 * few
                                   : std::max(in_use, (2 * few) >> (2 * (number - last_small)));
      for (; spares.size() > kept; --made) spares.pop_back();
    }
  }

 private:
  struct Shelf {
    std::vector<T> spares;
    std::size_t made = 0;
  };

  static constexpr std::size_t smallest = 64;
  static constexpr std::size_t last_small = 4;
  static constexpr std::size_t few = 16;

  static std::size_t shelf_for(std::size_t count) {
    return static_cast<std::size_t>(std::bit_width((std::max(count, smallest) - 1) / smallest));
  }

  /// There is at least one.
  std::vector<T>& spares_for(std::size_t count) {
    const std::size_t own = shelf_for(count);
    for (std::size_t number = own; number <= own + 1; ++number) {
      if (!shelves_[number].spares.empty()) return shelves_[number].spares;
    }
    // Small ones come and go by the dozen, so their number triples, and seldom has to grow again.
    Shelf& shelf = shelves_[own];
    const std::size_t more = own <= last_small ? std::min(2 * shelf.made + 1, few) : 1;
    shelf.spares.reserve(std::bit_ceil(shelf.made += more));
    while (shelf.spares.size() < more) shelf.spares.emplace_back().reserve(smallest << own);
    end_ = std::max(end_, own + 1);
    return shelf.spares;
  }

  std::array<Shelf, 28> shelves_;  ///< Shelf n has room for at least 2ⁿ times the smallest.
  std::size_t end_ = 0;            ///< Of those that have been used.
};

}  // namespace cairn
