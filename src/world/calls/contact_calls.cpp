// The public call that reads a circle's contacts.
#include "state.hpp"

namespace cairn {

Result<std::vector<Contact>> World::contacts(CircleId id) const {
  const Circles& circles = state_->circles;
  return state_->apply(validate_handle(circles.slots, id),
                       [&] { return state_->touches.contacts_of(circles.row(id)); });
}

}  // namespace cairn
