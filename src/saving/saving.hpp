// Writing a model, and reading it back. The hash is a digest of what is written, so nothing can be
// in a file that the hash misses.
#pragma once

#include "archive.hpp"
#include "cairn/detail/envelope.hpp"
#include "machine.hpp"
#include "model.hpp"

namespace cairn {

/// The two parts of a saved state. Indexes and grids are in neither: they are built anew, so no
/// file can set them at odds with the rest.
struct SavedParts {
  /// What the public API can show. Every later release must read it.
  Writer world;

  /// The working state that makes a resumed run exact. It means nothing under other rules.
  Writer solver;
};

SavedParts write_model(const Model& model, Writer::Keep keep);

/// Fills an empty model. Under other rules than the file's, what is awake starts as if just added,
/// and what sleeps gets new contacts where it lies.
Status read_model(const detail::Envelope::Opened& file, Machine& machine, Model& model);

}  // namespace cairn
