#include "animation.hpp"

#include <gif_lib.h>

#include <cstddef>
#include <memory>
#include <stdexcept>

namespace cairn::app {

Animation animation_in(const std::filesystem::path& gif) {
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> file(
      DGifOpenFileName(gif.c_str(), nullptr),
      [](GifFileType* opened) { DGifCloseFile(opened, nullptr); });
  if (!file || DGifSlurp(file.get()) != GIF_OK) throw std::runtime_error("not a whole GIF");

  Animation animation;
  const auto width = static_cast<std::size_t>(file->SWidth);
  std::vector<kit::Color> screen(width * static_cast<std::size_t>(file->SHeight));
  for (int frame = 0; frame < file->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file.get(), frame, &control);
    const GifImageDesc& patch = file->SavedImages[frame].ImageDesc;
    const GifByteType* index = file->SavedImages[frame].RasterBits;
    for (int y = patch.Top; y < patch.Top + patch.Height; ++y) {
      for (int x = patch.Left; x < patch.Left + patch.Width; ++x, ++index) {
        if (*index == control.TransparentColor) continue;
        const GifColorType color = file->SColorMap->Colors[*index];
        screen.at(static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x)) = {
            color.Red, color.Green, color.Blue, 255};
      }
    }
    animation.hundredths += control.DelayTime;
    animation.frames.push_back(screen);
  }
  return animation;
}

}  // namespace cairn::app
