// Putting pairs to the caller's rule, and holding to its answers for the rest of the step.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cairn/pair_rule.hpp"
#include "event_log.hpp"
#include "model.hpp"

namespace cairn {

/// A body at the moment of a meeting.
struct Attendee {
  std::uint32_t row = 0;
  Vec2 position{};
  Vec2 velocity{};

  /// As it is between substeps.
  static Attendee of(const Model& model, std::uint32_t row) {
    return {row, rounded(model.position(row)), model.velocity(row)};
  }
};

/// What is to take the place of a pair that the rule has consumed.
struct Replacement {
  PairOutcome outcome;
  SharedSolid solid;  ///< If that has a body.
};

class Referee {
 public:
  PairRule rule;

  /// Forgets the answers of the previous step.
  void adjourn();

  /// Asks about a pair, unless it has an answer already. Merges and refusals go into the events.
  PairAction ask(const Model& model, const Attendee& one, const Attendee& other, EventLog& events);

  /// None if the rule is yet to be asked.
  [[nodiscard]] std::optional<PairAction> answer(const Model& model, std::uint32_t row,
                                                 std::uint32_t other) const;

  [[nodiscard]] bool is_consumed(std::uint32_t row) const {
    return row < consumed_.size() && consumed_[row];
  }

  /// One for each of the step's merges.
  [[nodiscard]] std::span<const Replacement> replacements() const { return replacements_; }

 private:
  /// Listed under the lower of the pair's two rows.
  struct Answer {
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t next = no_index;
    PairAction action = PairAction::bounce;
  };

  PairAction consult(const Model& model, const Attendee& older, const Attendee& younger,
                     EventLog& events);

  std::vector<Answer> answers_;
  std::vector<std::uint32_t> first_answer_;
  std::vector<Replacement> replacements_;
  std::vector<bool> consumed_;  ///< By row. Empty if none is.
};

}  // namespace cairn
