// The public calls on links. Each checks its input, and only then touches the state.
#include <utility>

#include "state.hpp"

namespace cairn {

Result<LinkId> World::add_link(const LinkOptions& options) {
  const BodyTable& bodies = state_->model.bodies;
  const auto* other = std::get_if<CircleId>(&options.b);
  const Status checked = first_failure(
      validate_handle(bodies.slots, options.a, "a"),
      other != nullptr ? validate_handle(bodies.slots, *other, "b") : Status{}, validate(options));
  return state_->apply(checked, [&] {
    const Vec2 from = bodies.positions[bodies.row(options.a)];
    const Vec2 to =
        other != nullptr ? bodies.positions[bodies.row(*other)] : *std::get_if<Vec2>(&options.b);
    const LinkId id = state_->model.links.add(options, length(to - from));
    note_changed(state_->model, id);
    return id;
  });
}

Status World::remove(LinkId id) {
  return state_->apply(validate_handle(state_->model.links.slots(), id),
                       [&] { remove_link(state_->model, id); });
}

Status World::set_length(LinkId id, float length) {
  const Status checked = first_failure(validate_handle(state_->model.links.slots(), id),
                                       validate_magnitude("length", length));
  return state_->apply(checked, [&] {
    if (std::exchange(state_->model.links[id.index].state.length, length) != length) {
      note_changed(state_->model, id);
    }
  });
}

Status World::set_user(LinkId id, std::uint64_t user) {
  return state_->apply(validate_handle(state_->model.links.slots(), id),
                       [&] { state_->model.links[id.index].user = user; });
}

bool World::contains(LinkId id) const { return state_->model.links.slots().contains(id); }

Result<Link> World::link(LinkId id) const {
  const Links& links = state_->model.links;
  if (const Status status = validate_handle(links.slots(), id); !status) return status.error();
  return links.view(id);
}

std::vector<Link> World::links() const {
  std::vector<Link> views;
  state_->model.links.slots().for_each_by_index(
      [&](LinkId id) { views.push_back(state_->model.links.view(id)); });
  return views;
}

}  // namespace cairn
