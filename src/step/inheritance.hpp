// Passing the states of contacts from old sets to new ones.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "entrants.hpp"
#include "machine.hpp"
#include "model.hpp"

namespace cairn {

class Inheritance {
 public:
  void clear();

  /// Takes the states of a set's contacts, unless it has them or none is notable.
  void collect(Islands& islands, std::uint32_t number, Machine& machine);

  /// Gives each edge of a new set, in place of a lane, the `Heritage` of its old self. `members`
  /// are the numbers of its entrants.
  void trace(const Model& model, const Entrants& entrants, std::span<const std::uint32_t> members,
             IslandSet& set, Machine& machine);

  /// A blank one first.
  [[nodiscard]] std::span<const ContactState> states() const {
    return std::span(states_).first(size_);
  }

 private:
  /// A member of the new set, in its old one.
  struct Origin {
    std::uint32_t member = 0;
    std::uint32_t first_pair = 0;   ///< Among `pairs_`.
    std::uint32_t first_state = 0;  ///< Of that set. 0 if its contacts are not worth tracing.
  };

  /// Where the contacts of a set begin. 0 if they are not here.
  struct Estate {
    std::uint32_t first_pair = 0;
    std::uint32_t first_state = 0;
  };

  void trace_pairs(std::span<Edge> edges) const;
  void trace_slots(const Model& model, const Entrant& entrant, std::uint32_t member,
                   IslandSet& set) const;

  std::vector<ContactState> states_{1};  ///< The first `size_` are in use.
  std::uint32_t size_ = 1;
  std::vector<Edge> pairs_;       ///< Each set's are followed by some that join nothing.
  std::uint32_t pair_count_ = 0;  ///< Of those that are in use.
  std::vector<Estate> estates_;   ///< For each set.
  std::vector<std::uint32_t> collected_;
  std::vector<Origin> origins_;
};

}  // namespace cairn
