#include "sandbox/camera.hpp"

#include <algorithm>
#include <cmath>

namespace cairn::games::sandbox {
namespace {

/// How many times larger or smaller than at first the region can be.
constexpr float zoom_range = 4096;
/// The least extent for each unit of distance from the origin. With less, a float's rounding shows.
constexpr float finest = 1.0F / 2048;

}  // namespace

Camera::Camera(Bounds region)
    : center_((region.min + region.max) / 2),
      size_(region.max - region.min),
      first_extent_(extent()) {}

float Camera::extent() const { return std::max(size_.x, size_.y); }

void Camera::pan(Vec2 offset) { center_ += offset; }

void Camera::zoom(float doublings, Vec2 pivot) {
  const float distance = std::max(std::abs(center_.x), std::abs(center_.y));
  const float most = std::max(first_extent_ * zoom_range, extent());
  const float least = std::min(std::max(first_extent_ / zoom_range, distance * finest), extent());
  const float factor = std::clamp(extent() * std::exp2(-doublings), least, most) / extent();
  center_ += (pivot - center_) * (1 - factor);
  size_ = size_ * factor;
}

Bounds Camera::view(Vec2 screen, float low_bar, float high_bar) const {
  const float room = std::max(screen.y - low_bar - high_bar, screen.y / 4);
  const float point = std::max(size_.x / screen.x, size_.y / room);
  const Vec2 middle = center_ + Vec2{0, (high_bar - low_bar) / 2 * point};
  return {middle - screen * (point / 2), middle + screen * (point / 2)};
}

}  // namespace cairn::games::sandbox
