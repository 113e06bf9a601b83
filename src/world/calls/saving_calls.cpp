// The public calls that save a world's state and bring it back.
#include <utility>

#include "cairn/detail/envelope.hpp"
#include "saving/archivist.hpp"
#include "state.hpp"

namespace cairn {
namespace {

Status validate_rule(const Contents& saved, const Meetings& meetings) {
  if (!saved.has_pair_rule || meetings.has_rule()) return {};
  return refusal(ErrorCode::conflict, "snapshot",
                 "was saved with a pair rule, and this world has none: set that rule first");
}

Parts<Writer> written(const Contents& contents, Writer::Keep keep) {
  Parts<Writer> parts{Writer(keep), Writer(keep)};
  Archivist::write(contents, parts);
  return parts;
}

}  // namespace

// Raise it with any change to a result, and with any to the solver's part of a saved file.
std::uint32_t rules_version() { return 1; }

struct Snapshot::Saved : Contents {};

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
  static_cast<Contents&>(*snapshot.saved_) = state_->contents();
  return {};
}

Status World::restore(const Snapshot& snapshot) {
  if (snapshot.empty()) {
    return refusal(ErrorCode::malformed, "snapshot", "is empty: nothing was saved in it");
  }
  return state_->apply(validate_rule(*snapshot.saved_, state_->meetings), [&] {
    state_->contents() = *snapshot.saved_;
    state_->note_restored();
  });
}

Result<std::vector<std::byte>> World::serialize() const {
  if (state_->stepping) return State::inside_step();
  const StandardFloatMode float_mode;
  const Parts<Writer> parts = written(*state_, Writer::Keep::bytes);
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

  Contents contents;
  if (Status status = Archivist::read(file.value(), state_->machine, contents); !status) {
    return status;
  }
  return state_->apply(validate_rule(contents, state_->meetings), [&] {
    state_->contents() = std::move(contents);
    state_->note_restored();
  });
}

std::uint64_t World::hash() const {
  const StandardFloatMode float_mode;
  const Parts<Writer> parts = written(*state_, Writer::Keep::digest);
  return scramble(parts.world.digest()) ^ parts.solver.digest();
}

}  // namespace cairn
