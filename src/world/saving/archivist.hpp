// Writing a world's contents, and reading them back. The hash is a digest of what is written, so
// nothing can be in a file that the hash misses.
#pragma once

#include "archive.hpp"
#include "cairn/detail/envelope.hpp"
#include "contents/contents.hpp"
#include "machine.hpp"

namespace cairn {

/// The two parts of a saved state.
template <class T>
struct Parts {
  /// What the public API can show. Every later release must read it.
  T world;
  /// The working state that makes a resumed run exact. It means nothing under other rules.
  T solver;
};

/// Only what cannot be derived is written. Indexes, pieces and batches are built anew from it, so
/// no file can set them at odds with one another.
struct Archivist {
  static void write(const Contents& contents, Parts<Writer>& out);

  /// Fills new contents. Under other rules than the file's, all that is awake starts as if just
  /// added.
  static Status read(const detail::Envelope::Opened& file, Machine& machine, Contents& contents);

 private:
  struct Source {
    Reader world;
    Reader solver;
    bool exact = false;  ///< Whether the solver's part is read.

    [[nodiscard]] bool ok() const { return world.ok() && solver.ok(); }
  };

  template <class Id>
  static void write_slots(const Slots<Id>& slots, Writer& out);
  template <class Id>
  static void read_slots(Reader& in, Slots<Id>& slots);

  static void write_circles(const Contents& contents, Parts<Writer>& out);
  static void write_obstacles(const Surfaces& surfaces, Parts<Writer>& out);
  static void write_islands(const Islands& islands, Parts<Writer>& out);

  static void read_settings(Source& in, Contents& contents);
  static void read_circles(Source& in, Circles& circles);
  static void read_obstacles(Source& in, Surfaces& surfaces);
  static void read_islands(Source& in, Circles& circles, Islands& islands);
  static void read_links(Reader& in, const Circles& circles, Links& links);
};

// In arena_archive.cpp.
void write_arena(const Arena& arena, Writer& out);
void read_arena(Reader& in, Machine& machine, Contents& contents);

}  // namespace cairn
