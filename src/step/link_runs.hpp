// Putting a batch's links to the solver, in runs.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

class LinkRuns {
 public:
  /// Lists and reviews the links of a batch .
  void lay(Model& model, Batch& batch);

 private:
  void lay_run(const Model& model, const Batch& batch, std::uint32_t first,
               std::vector<LinkRow>& rows);
  void extend_run(const Model& model, const Batch& batch, std::uint32_t body, std::uint32_t run,
                  std::vector<LinkRow>& rows);

  std::vector<LinkRow> unlaid_;  ///< By the index of the link. One that is in a run has no link.
  std::vector<std::uint32_t> order_;   ///< The batch's links, oldest first.
  std::vector<std::uint32_t> run_of_;  ///< The latest run to pass through each body.
};

}  // namespace cairn
