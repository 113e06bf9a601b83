// The public calls that save a world's state and bring it back.
#include <utility>

#include "cairn/detail/envelope.hpp"
#include "saving.hpp"
#include "state.hpp"

namespace cairn {
namespace {

Status validate_rule(const Model& saved, const Referee& referee) {
  if (!saved.has_pair_rule || referee.rule) return {};
  return refusal(ErrorCode::conflict, "snapshot",
                 "was saved with a pair rule, and this world has none: set that rule first");
}

}  // namespace

// Raise it with any change to a result, and with any to the solver's part of a saved file.
std::uint32_t rules_version() { return 2; }

struct Snapshot::Saved : Model {};

Snapshot::Snapshot() = default;
Snapshot::Snapshot(const Snapshot& other) { *this = other; }
Snapshot::Snapshot(Snapshot&&) noexcept = default;
Snapshot& Snapshot::operator=(Snapshot&&) noexcept = default;
Snapshot::~Snapshot() = default;

Snapshot& Snapshot::operator=(const Snapshot& other) {
  if (this != &other) saved_ = other.empty() ? nullptr : std::make_unique<Saved>(*other.saved_);
  return *this;
}

Status World::save(Snapshot& snapshot) const {
  if (state_->stepping) return State::inside_step();
  if (snapshot.empty()) snapshot.saved_ = std::make_unique<Snapshot::Saved>();
  static_cast<Model&>(*snapshot.saved_) = state_->model;
  return {};
}

Status World::restore(const Snapshot& snapshot) {
  if (snapshot.empty()) {
    return refusal(ErrorCode::malformed, "snapshot", "is empty: nothing was saved in it");
  }
  return state_->apply(validate_rule(*snapshot.saved_, state_->referee), [&] {
    const PairFilter ruled = state_->model.ruled;
    state_->copy_model(*snapshot.saved_);
    state_->keep_rule(ruled);
  });
}

Result<std::vector<std::byte>> World::serialize() const {
  if (state_->stepping) return State::inside_step();
  const StandardFloatMode float_mode;
  const SavedParts parts = write_model(state_->model, Writer::Keep::bytes);
  // A file that cannot be opened must not take the place of one that can.
  if (!parts.world.all_finite() || !parts.solver.all_finite()) {
    return refusal(ErrorCode::not_finite, "world",
                   "cannot be saved: a number in it has overflowed");
  }
  return detail::snapshot_envelope.seal(parts.world.bytes(), parts.solver.bytes());
}

Status World::deserialize(std::span<const std::byte> bytes) {
  if (state_->stepping) return State::inside_step();
  const StandardFloatMode float_mode;
  const Result<detail::Envelope::Opened> file = detail::snapshot_envelope.open(bytes);
  if (!file) return file.error();

  Model model;
  if (Status status = read_model(file.value(), state_->machine, model); !status) {
    return status;
  }
  return state_->apply(validate_rule(model, state_->referee), [&] {
    state_->keep_rule(std::exchange(state_->model, std::move(model)).ruled);
    state_->events.clear();
  });
}

std::uint64_t World::hash() const {
  const StandardFloatMode float_mode;
  const SavedParts parts = write_model(state_->model, Writer::Keep::digest);
  return scramble(parts.world.digest()) ^ parts.solver.digest();
}

}  // namespace cairn
