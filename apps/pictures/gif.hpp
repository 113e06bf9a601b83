// Writing an animated GIF.
#pragma once

#include <gif_lib.h>

#include <cstdint>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "cairn/desktop/picture.hpp"
#include "io/output.hpp"

namespace cairn::app {

/// Counts the colours of sample pictures, and chooses a few that can stand for all of them.
class ColorCensus {
 public:
  void add(const desktop::Picture& picture);
  /// The colours of flat areas come out exactly, so nothing needs dithering.
  [[nodiscard]] std::vector<kit::Color> palette() const;

 private:
  std::map<std::uint32_t, double> counts_;
};

/// A looping animation. It stores only the pixels that change.
class GifWriter {
 public:
  /// All pictures must be of this size.
  GifWriter(Output& out, desktop::Resolution size, std::vector<kit::Color> palette);

  /// Shows a picture from a time on, in seconds from the start.
  void add(const desktop::Picture& picture, double time);
  /// Shows the last picture until a time, and ends the file.
  void finish(double time);

 private:
  std::uint8_t index_of(kit::Color color);
  void flush(double time);
  void write_changes();

  Output& out_;
  desktop::Resolution size_;
  std::vector<kit::Color> palette_;
  std::uint8_t unchanged_;  ///< The transparent index, which follows the palette.
  std::unordered_map<std::uint32_t, std::uint8_t> nearest_;
  std::vector<std::uint8_t> shown_;    ///< What the frames so far add up to.
  std::vector<std::uint8_t> waiting_;  ///< A picture whose length is not yet known.
  long written_ = 0;                   ///< In hundredths of a second.
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> encoder_;
};

}  // namespace cairn::app
