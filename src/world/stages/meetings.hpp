// Putting pairs to the caller's rule, and holding to its answers for the rest of the step.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cairn/pair_rule.hpp"
#include "contents/arena.hpp"
#include "event_log.hpp"

namespace cairn {

/// A body at the moment of a meeting.
struct Attendee {
  std::uint32_t body = 0;
  Vec2 position;
  Vec2 velocity;
};

class Meetings {
 public:
  Meetings(Circles& circles, Arena& arena, EventLog& events)
      : circles_(circles), arena_(arena), events_(events) {}

  void set_rule(PairRule rule) { rule_ = std::move(rule); }
  [[nodiscard]] const PairRule& rule() const { return rule_; }
  [[nodiscard]] bool has_rule() const { return static_cast<bool>(rule_); }

  /// Forgets the answers of the previous step.
  void adjourn();

  /// Asks about every pair in the arena that touches now, and marks the others as unasked.
  void ask_about_touching_pairs();

  /// Asks about a pair, unless it has an answer already.
  PairAction ask(const Attendee& one, const Attendee& other);
  [[nodiscard]] std::optional<PairAction> answer(std::uint32_t body, std::uint32_t other) const;
  [[nodiscard]] bool consumed(std::uint32_t body) const {
    return !replacements_.empty() && circles_.details[arena_.identities[body].row].consumed;
  }

  /// Switches off the contacts of the circles consumed since the last call.
  void release_consumed();

  /// One for each of the step's merges.
  [[nodiscard]] std::span<const std::optional<CircleOptions>> replacements() const {
    return replacements_;
  }

 private:
  /// Listed under the lower of the pair's two handle indices.
  struct Answer {
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t next = no_index;
    PairAction action = PairAction::bounce;
  };

  PairAction consult(const Attendee& one, const Attendee& other);
  [[nodiscard]] Circle view(const Attendee& attendee) const;

  Circles& circles_;
  Arena& arena_;
  EventLog& events_;
  PairRule rule_;
  std::vector<Answer> answers_;
  std::vector<std::uint32_t> first_answer_;
  std::vector<std::optional<CircleOptions>> replacements_;
  std::size_t released_ = 0;
};

}  // namespace cairn
