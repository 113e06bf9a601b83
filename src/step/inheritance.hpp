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
  void trace_slots(const Model& model, const Entrant& entrant, std::uint32_t member,
                   IslandSet& set) const;

  std::vector<ContactState> states_{1};  ///< The first `size_` are in use.
  std::uint32_t size_ = 1;
  std::vector<std::uint32_t> first_of_set_;  ///< 0 if its states are not here.
  std::vector<std::uint32_t> collected_;
  std::vector<Place> origins_;  ///< Of the new set's members, if their contacts are worth tracing.
};

}  // namespace cairn
