// Sorting contacts into bundles in which no body appears twice.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "contacts.hpp"

namespace cairn {

/// Contacts of one colour share no body, so the order in which they are solved, and with it the
/// width of the vector, cannot change the result.
class Colouring {
 public:
  /// Packing saves lanes, but makes an edge's colour depend on edges that are nowhere near it.
  enum class Fit : std::uint8_t { local, packed };

  /// Colours pairs of bodies and then slots, whose second bodies are their own, and lists the lanes
  /// of each colour. `colours_taken` has a word for each body, which must be zero and is left so.
  void assign(std::span<const Edge> pairs, std::span<const Edge> slots, Fit fit,
              std::span<std::uint64_t> colours_taken, std::vector<Range>& colours);

  /// Of an edge, by its number in both lists together. The first colour begins at 0.
  [[nodiscard]] std::uint32_t lane(std::uint32_t edge) const {
    return first_lanes_[seats_[edge].colour] + seats_[edge].rank;
  }

 private:
  struct Seat {
    std::uint32_t colour;
    std::uint32_t rank;  ///< Among the edges of that colour.
  };

  /// Of the colours of one round, which are as many as a word has bits.
  using Sizes = std::array<std::uint32_t, 64>;

  void pack(std::span<const Edge> pairs, std::span<const Edge> slots,
            std::span<std::uint64_t> colours_taken, Sizes& sizes);

  std::vector<Seat> seats_;
  std::vector<std::uint32_t> first_lanes_;  ///< For each colour. Until the end, its size.
  std::vector<std::uint32_t> waiting_;      ///< Edges for which no colour was left.
  std::vector<std::uint32_t> retrying_;
};

}  // namespace cairn
