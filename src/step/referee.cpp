#include "referee.hpp"

#include <algorithm>
#include <utility>

#include "shape_validation.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

/// Checks the replacement. Only a body has a solid.
Result<SharedSolid> solid_for(const PairOutcome& outcome, const Material& material) {
  if (outcome.body && outcome.replacement) {
    return refusal(ErrorCode::conflict, "body", "cannot be given beside a replacement");
  }
  if (outcome.body) return solid_of(*outcome.body, material);
  const Status status = outcome.replacement ? validate(*outcome.replacement) : Status{};
  return status ? Result<SharedSolid>(nullptr) : status.error();
}

}  // namespace

void Referee::adjourn() {
  for (const Answer& answer : answers_) first_answer_[answer.low] = no_index;
  answers_.clear();
  replacements_.clear();
  consumed_.clear();
}

std::optional<PairAction> Referee::answer(const Model& model, std::uint32_t row,
                                          std::uint32_t other) const {
  if (!model.is_ruled(row, other)) return PairAction::bounce;
  const auto [low, high] = std::minmax(row, other);
  if (low >= first_answer_.size()) return std::nullopt;
  for (std::uint32_t at = first_answer_[low]; at != no_index; at = answers_[at].next) {
    if (answers_[at].high == high) return answers_[at].action;
  }
  return std::nullopt;
}

PairAction Referee::ask(const Model& model, const Attendee& one, const Attendee& other,
                        EventLog& events) {
  if (!rule) return PairAction::bounce;
  if (is_consumed(one.row) || is_consumed(other.row)) return PairAction::pass;
  if (const auto known = answer(model, one.row, other.row)) return *known;

  const bool in_order = model.bodies[one.row].birth < model.bodies[other.row].birth;
  const PairAction action = consult(model, in_order ? one : other, in_order ? other : one, events);
  const auto [low, high] = std::minmax(one.row, other.row);
  if (low >= first_answer_.size()) first_answer_.resize(model.bodies.size(), no_index);
  answers_.push_back({low, high, std::exchange(first_answer_[low], size32(answers_)), action});
  return action;
}

PairAction Referee::consult(const Model& model, const Attendee& older, const Attendee& younger,
                            EventLog& events) {
  const auto view = [&](const Attendee& attendee) {
    Circle circle = model.view(attendee.row);
    circle.position = attendee.position;
    circle.velocity = attendee.velocity;
    return circle;
  };
  const Circle first = view(older);
  const Circle second = view(younger);
  const PairOutcome outcome = rule(first, second);
  if (outcome.action != PairAction::consume) return outcome.action;

  const Result<SharedSolid> solid = solid_for(outcome, model.settings.material);
  if (!solid) {
    events.refusals.push_back({first.id, second.id, solid.error()});
    return PairAction::bounce;
  }
  consumed_.resize(model.bodies.size());
  consumed_[older.row] = consumed_[younger.row] = true;
  events.merges.push_back({first, second});
  replacements_.push_back({outcome, solid.value()});
  return PairAction::consume;
}

}  // namespace cairn
