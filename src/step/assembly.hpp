// Sorting a batch's joints into mechanisms.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

/// A mechanism lasts from step to step under the index of its oldest joint, since its order of
/// elimination takes long to find. That order follows from the joints alone.
class Assembly {
 public:
  /// `missed` is the time of the step that the batch has slept through.
  void assemble(Model& model, Batch& batch, double missed);

 private:
  void gather(const Model& model, Batch& batch, std::uint32_t first);
  Mechanism& build(Model& model, Batch& batch);

  std::vector<std::unique_ptr<Mechanism>> kept_;
  std::uint64_t swept_ = ~std::uint64_t{0};  ///< The latest step that dropped what joints left.
  std::vector<std::pair<std::uint64_t, std::uint32_t>> found_;  ///< Births and indices.
  std::vector<std::uint32_t> reached_;
};

}  // namespace cairn
