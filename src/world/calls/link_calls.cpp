// The public calls on links. Each checks its input, and only then touches the state.
#include <utility>

#include "state.hpp"

namespace cairn {

Result<LinkId> World::add_link(const LinkOptions& options) {
  const Circles& circles = state_->circles;
  const auto* other = std::get_if<CircleId>(&options.b);
  const Status checked = first_failure(
      validate_handle(circles.slots, options.a, "a"),
      other != nullptr ? validate_handle(circles.slots, *other, "b") : Status{}, validate(options));
  return state_->apply(checked, [&] {
    const Vec2 from = circles.positions[circles.row(options.a)];
    const Vec2 to =
        other != nullptr ? circles.positions[circles.row(*other)] : *std::get_if<Vec2>(&options.b);
    const LinkId id = state_->links.add(options, length(to - from));
    state_->note_changed(id);
    return id;
  });
}

Status World::remove(LinkId id) {
  return state_->apply(validate_handle(state_->links.slots(), id), [&] { state_->remove(id); });
}

Status World::set_length(LinkId id, float length) {
  const Status checked = first_failure(validate_handle(state_->links.slots(), id),
                                       validate_magnitude("length", length));
  return state_->apply(checked, [&] {
    if (std::exchange(state_->links[id.index].tie.length, length) != length) {
      state_->note_changed(id);
    }
  });
}

Status World::set_user(LinkId id, std::uint64_t user) {
  return state_->apply(validate_handle(state_->links.slots(), id),
                       [&] { state_->links[id.index].user = user; });
}

bool World::contains(LinkId id) const { return state_->links.slots().contains(id); }

Result<Link> World::link(LinkId id) const {
  const Links& links = state_->links;
  if (const Status status = validate_handle(links.slots(), id); !status) return status.error();
  return links.view(id);
}

std::vector<Link> World::links() const {
  std::vector<Link> views;
  state_->links.slots().for_each_by_index(
      [&](LinkId id) { views.push_back(state_->links.view(id)); });
  return views;
}

}  // namespace cairn
