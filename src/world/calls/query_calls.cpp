// The public queries. Each checks its input, and only then looks.
#include "queries.hpp"
#include "state.hpp"

namespace cairn {
namespace {

Status validate_region(const Region& region) {
  if (const auto* point = std::get_if<Vec2>(&region)) return validate_quantity("region", *point);
  if (const auto* disc = std::get_if<Disc>(&region)) {
    return first_failure(validate_quantity("region.center", disc->center),
                         validate_magnitude("region.radius", disc->radius));
  }
  const auto [min, max, radius] = *std::get_if<Box>(&region);
  Status status =
      first_failure(validate_quantity("region.min", min), validate_quantity("region.max", max),
                    validate_magnitude("region.radius", radius));
  if (!status || (min.x <= max.x && min.y <= max.y)) return status;
  return refusal(ErrorCode::inverted_bounds, "region.min", "must not be right of or above max");
}

}  // namespace

Result<std::vector<Party>> World::find(const Region& region, const QueryFilter& filter) const {
  return state_->apply(validate_region(region),
                       [&] { return cairn::find(state_->model, region, filter); });
}

Result<std::optional<CastHit>> World::cast(const Cast& cast, const QueryFilter& filter) const {
  const Status checked =
      first_failure(validate_quantity("from", cast.from), validate_quantity("to", cast.to),
                    validate_magnitude("radius", cast.radius));
  return state_->apply(checked, [&] { return cairn::cast(state_->model, cast, filter); });
}

}  // namespace cairn
