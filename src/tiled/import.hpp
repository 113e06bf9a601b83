// What all stages of reading one map share: the first fault, and what is left of the limit.
//
// No stage returns an error. After a fault, reads give their defaults and loops end early, so the
// code that describes the format needs no checks between its lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cairn/result.hpp"
#include "cairn/tiled/load.hpp"

namespace cairn::tiled {

class Import {
 public:
  [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }
  [[nodiscard]] bool failed() const { return fault_.has_value(); }

 private:
  friend class Place;

  std::optional<Error> fault_;
  std::uint64_t bytes_left_ = max_unpacked_bytes;
};

/// A file, or something in it, that can be blamed: `level.tmx: layer "Ground": object 7`.
class Place {
 public:
  Place(Import& import, std::string_view file);

  [[nodiscard]] Place within(std::string_view label) const;
  [[nodiscard]] bool failed() const { return import_->failed(); }

  /// Records a fault here, unless there already is one.
  void refuse(std::string_view complaint, ErrorCode code = ErrorCode::malformed) const;

  /// Counts bytes that are about to be made against the limit. False if there is a fault.
  [[nodiscard]] bool afford(std::uint64_t bytes) const;

 private:
  Import* import_;
  std::string words_;
};

/// Text from a file made fit for a message: short, with no control characters, and in quotes.
std::string in_quotes(std::string_view text);

/// A path made fit for a message.
std::string shown_path(std::string_view path);

// What `Place::within` calls things.
std::string label_of(const Layer& layer);
std::string object_label(std::uint32_t id);
std::string gid_label(std::uint32_t gid);

}  // namespace cairn::tiled
