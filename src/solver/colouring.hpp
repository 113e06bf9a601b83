// Sorting contacts into batches in which no body appears twice.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contacts.hpp"

namespace cairn {

/// Contacts of one colour share no body, so the order in which they are solved, and with it the
/// width of the vector, cannot change the result.
class Colouring {
 public:
  /// Gives each edge a `contact`, counting from 0, and lists the batch at which each colour ends.
  /// `colours_taken` has a word for each body, which must be zero and is left so.
  void assign(std::span<Edge> edges, std::span<std::uint64_t> colours_taken,
              std::vector<std::uint32_t>& colour_ends);

 private:
  std::vector<std::uint32_t> next_contact_;  ///< For each colour.
  std::vector<std::uint32_t> waiting_;       ///< Edges for which no colour was left.
};

}  // namespace cairn
