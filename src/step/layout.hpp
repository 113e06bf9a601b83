// Laying the contacts of a set out in bands, colours and bundles.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "colouring.hpp"
#include "machine.hpp"
#include "model.hpp"
#include "pool.hpp"

namespace cairn {

/// The `give_for` a contact between two members, which have these shares in it.
float give_between(const Model& model, const IslandSet& set, std::uint32_t a, std::uint32_t b,
                   float share_a, float share_b);

/// An island's colours are the same whichever others share its set.
class Layout {
 public:
  /// For a set whose edges have, in place of lanes, each a `Heritage` among these states. The first
  /// of the states must be blank.
  void lay_out(const Model& model, IslandSet& set, std::span<const ContactState> states,
               Machine& machine);

  /// For a set that has its own states.
  void lay_out(const Model& model, IslandSet& set, Machine& machine);

  /// Gives a set that has no bundles so many of each kind, whose contents are of no use.
  void lend_bundles(IslandSet& set, std::uint32_t count, std::uint32_t for_manifolds);
  /// The set is then no longer laid out.
  void take_back_bundles(IslandSet& set);

  void trim() {
    spares_.trim();
    spare_manifolds_.trim();
  }

 private:
  /// The bulk of a set's memory, which passes straight from old contacts to new ones.
  struct Storage {
    std::vector<Bundle> bundles;
    std::vector<BundleNotes> notes;

    [[nodiscard]] std::size_t capacity() const {
      return std::min(bundles.capacity(), notes.capacity()) * bundle_width;
    }
    void reserve(std::size_t lanes) {
      bundles.reserve(lanes / bundle_width);
      notes.reserve(lanes / bundle_width);
    }
  };

  struct ManifoldStorage {
    AlignedVector<ManifoldBundle> bundles;

    [[nodiscard]] std::size_t capacity() const { return bundles.capacity() * bundle_width; }
    void reserve(std::size_t lanes) { bundles.reserve(lanes / bundle_width); }
  };

  /// The slots of one band, as edges.
  struct ManifoldEdges {
    std::vector<Edge> pairs;
    std::vector<Edge> with_scenery;
    Colouring colouring;
  };

  void colour_band(IslandSet& set, std::uint32_t index);
  void fill_band(IslandSet& set, std::uint32_t index);
  void colour_manifolds(IslandSet& set, std::uint32_t index);
  void seat_manifolds(IslandSet& set, std::uint32_t index) const;
  void soften_under_debris(const BodyTable& bodies, IslandSet& set);

  Pool<Storage> spares_;
  Pool<ManifoldStorage> spare_manifolds_;
  std::vector<float> burdens_;
  std::vector<Colouring> colourings_;  ///< For each band, as is the next.
  std::vector<ManifoldEdges> manifolds_;
  std::vector<std::uint64_t> colours_taken_;
  std::vector<ContactState> states_;
};

}  // namespace cairn
