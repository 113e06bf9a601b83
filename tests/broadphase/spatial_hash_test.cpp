#include "spatial_hash.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "broadphase/places.hpp"
#include "extent.hpp"

namespace cairn::test {
namespace {

using Model = std::map<std::uint32_t, Bounds>;

void check_search(const SpatialHash& hash, const Model& model, Bounds box) {
  std::vector<std::uint32_t> expected;
  for (const auto& [item, own] : model) {
    if (intersect(own, box)) expected.push_back(item);
  }
  std::vector<std::uint32_t> found;
  hash.for_each(box, {}, [&](std::uint32_t item) { found.push_back(item); });
  std::ranges::sort(found);
  RC_ASSERT(found == expected);

  std::size_t visits = 0;
  hash.search(box, {}, [&](std::uint32_t) { return ++visits < 2; });
  RC_ASSERT(visits == std::min<std::size_t>(expected.size(), 2));
}

RC_GTEST_PROP(SpatialHash, FindsWhatBruteForceFindsAsItemsComeMoveAndGo, ()) {
  SpatialHash hash;
  Model model;
  const int last_item = any_integer(0, 300);
  for (int changes = any_integer(1, 400); changes > 0; --changes) {
    const auto item = static_cast<std::uint32_t>(any_integer(0, last_item));
    if (any_integer(0, 3) == 0) {
      hash.erase(item);
      model.erase(item);
    } else {
      hash.set(item, model[item] = any_box());
    }
    RC_ASSERT(hash.empty() == model.empty());
    if (changes % 4 == 0) check_search(hash, model, any_box());
  }
  for (const auto& [item, box] : model) check_search(hash, model, box);
}

}  // namespace
}  // namespace cairn::test
