// Sorting a batch's joints into mechanisms.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "batch.hpp"
#include "model.hpp"
#include "radix_sort.hpp"

namespace cairn {

/// A mechanism lasts from step to step under the index of its oldest joint, since its order of
/// elimination and its factors take long to find. Both follow from the joints' records alone.
class Assembly {
 public:
  /// `missed` is the time of the step that the batch has slept through.
  void assemble(Model& model, Batch& batch, double missed);

 private:
  /// A joint that is no spring, between members of the batch. `b` is `no_index` for the world.
  struct Found {
    std::uint32_t index = 0;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
  };

  /// A member. Those that such joints hold together have one root.
  struct Group {
    std::uint32_t parent = 0;
    std::uint32_t mechanism = no_index;  ///< Of a root.
    std::uint32_t coil_limb = no_index;
  };

  /// Adds an island's coils and finds its other joints. Returns the sum of all springs' forces.
  double gather(Model& model, Batch& batch, const Island& island);
  void add(Model& model, Batch& batch, const Found& joint);
  Mechanism& emptied(const Model& model, std::uint32_t oldest);

  std::vector<std::unique_ptr<Mechanism>> kept_;
  std::uint64_t swept_ = ~std::uint64_t{0};  ///< The latest step that dropped what joints left.
  std::vector<Found> found_;
  std::vector<Keyed> births_;  ///< Of those, in ascending order.
  std::vector<Keyed> spare_;
  std::vector<Group> groups_;
};

}  // namespace cairn
