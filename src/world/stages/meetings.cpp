#include "stages/meetings.hpp"

#include <algorithm>
#include <utility>

#include "calls/validation.hpp"
#include "tuning.hpp"

namespace cairn {

void Meetings::adjourn() {
  for (const Answer& answer : answers_) first_answer_[answer.low] = no_index;
  answers_.clear();
  replacements_.clear();
  released_ = 0;
}

void Meetings::ask_about_touching_pairs() {
  Contacts& contacts = arena_.contacts;
  const auto attendee = [&](std::uint32_t body) {
    return Attendee{body, rounded(arena_.position(body)), arena_.bodies.motion[body].velocity};
  };
  for (const auto [a, b, contact] : contacts.edges) {
    if (arena_.is_ghost(b) || consumed(a) || consumed(b)) continue;
    const auto distance = static_cast<float>(length(arena_.position(b) - arena_.position(a)));
    const float touch = contacts.at(&BatchNotes::touch, contact);
    const bool touching =
        distance - touch <= tuning::touching_gap * contacts.at(&BatchNotes::radius, contact);
    if (arena_.is_guest(a) && arena_.is_guest(b)) continue;

    const auto action = touching ? ask(attendee(a), attendee(b)) : answer(a, b);
    contacts.at(&BatchNotes::unasked, contact) = action ? 0 : 1;
    if (action == PairAction::pass) {
      contacts.switch_off(contact);
    } else if (!contacts.is_on(contact)) {
      contacts.at(&Batch::rest, contact) = std::min(touch, distance);
    }
  }
  // The contacts may be new since a pair was consumed earlier in this step.
  released_ = 0;
  release_consumed();
}

std::optional<PairAction> Meetings::answer(std::uint32_t body, std::uint32_t other) const {
  const auto [low, high] =
      std::minmax(arena_.identities[body].id.index, arena_.identities[other].id.index);
  if (low >= first_answer_.size()) return std::nullopt;
  for (std::uint32_t at = first_answer_[low]; at != no_index; at = answers_[at].next) {
    if (answers_[at].high == high) return answers_[at].action;
  }
  return std::nullopt;
}

PairAction Meetings::ask(const Attendee& one, const Attendee& other) {
  if (const auto known = answer(one.body, other.body)) return *known;
  const PairAction action = consult(one, other);
  const auto [low, high] =
      std::minmax(arena_.identities[one.body].id.index, arena_.identities[other.body].id.index);
  if (low >= first_answer_.size()) first_answer_.resize(low + std::size_t{1}, no_index);
  answers_.push_back({low, high, std::exchange(first_answer_[low], size32(answers_)), action});
  return action;
}

PairAction Meetings::consult(const Attendee& one, const Attendee& other) {
  const std::uint32_t row = arena_.identities[one.body].row;
  const std::uint32_t other_row = arena_.identities[other.body].row;
  const bool in_order = circles_.births[row] < circles_.births[other_row];
  const Circle first = view(in_order ? one : other);
  const Circle second = view(in_order ? other : one);
  const PairOutcome outcome = rule_(first, second);
  if (outcome.action != PairAction::consume) return outcome.action;

  if (outcome.replacement) {
    if (const Status status = validate(*outcome.replacement); !status) {
      events_.refusals.push_back({first.id, second.id, status.error()});
      return PairAction::bounce;
    }
  }
  circles_.details[row].consumed = true;
  circles_.details[other_row].consumed = true;
  events_.merges.push_back({first, second});
  replacements_.push_back(outcome.replacement);
  return PairAction::consume;
}

Circle Meetings::view(const Attendee& attendee) const {
  Circle circle = arena_.view(circles_, arena_.identities[attendee.body].row);
  circle.position = attendee.position;
  circle.velocity = attendee.velocity;
  return circle;
}

void Meetings::release_consumed() {
  if (std::exchange(released_, replacements_.size()) == replacements_.size()) return;
  for (const auto [a, b, contact] : arena_.contacts.edges) {
    if (consumed(a) || (!arena_.is_ghost(b) && consumed(b))) arena_.contacts.switch_off(contact);
  }
}

}  // namespace cairn
