// Naming a scene's things for people. A name comes from a file, so it may hold anything.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "scene/playback.hpp"

namespace cairn::app {

/// The text on one line of valid UTF-8, cut short if it is long. Each control character or
/// misplaced byte becomes U+FFFD.
std::string printable(std::string_view text);

/// Printable text, with everything escaped that means something in XML.
std::string xml_text(std::string_view text);

/// The name of a side as a scene spells it.
std::string_view name_of(Side side);

/// Names the things of a world as it is now.
class Roll {
 public:
  explicit Roll(const scene::Playback& playback);

  /// A circle's place in the list of circles, oldest first.
  [[nodiscard]] std::size_t index_of(CircleId id) const { return places_[id.index]; }

  /// Such as `"ball"`, `circle 7` or `the left wall`.
  [[nodiscard]] std::string describe(const Party& party) const;

 private:
  const scene::Playback& playback_;
  std::vector<std::size_t> places_;  ///< By the index of a handle.
};

}  // namespace cairn::app
