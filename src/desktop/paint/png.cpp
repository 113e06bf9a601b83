#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>
#include <string>

#include "cairn/desktop/picture.hpp"

// Static, so that a program may have a copy of stb of its own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS cairn::desktop::max_picture_side
#include <stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace cairn::desktop {
namespace {

constexpr int channels = sizeof(kit::Color);

void append(void* file, void* data, int size) {
  auto& bytes = *static_cast<std::vector<std::byte>*>(file);
  const auto* const first = static_cast<const std::byte*>(data);
  bytes.insert(bytes.end(), first, first + size);
}

}  // namespace

Result<std::vector<std::byte>> write_png(const Picture& picture) {
  const auto [shorter, longer] = std::minmax(picture.width, picture.height);
  if (shorter < 1 || longer > max_picture_side || std::ssize(picture.pixels) != shorter * longer) {
    std::string message = "picture must have as many pixels as its size says, and from 1 to ";
    message.append(std::to_string(max_picture_side)).append(" each way");
    return Error{ErrorCode::out_of_range, "picture", message};
  }
  std::vector<std::byte> file;
  if (stbi_write_png_to_func(append, &file, picture.width, picture.height, channels,
                             picture.pixels.data(), 0) == 0) {
    return Error{ErrorCode::out_of_range, "picture", "picture must fit in memory"};
  }
  return file;
}

Result<Picture> read_png(std::span<const std::byte> bytes) {
  const auto size = std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max());
  Picture picture;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(size),
                            &picture.width, &picture.height, nullptr, channels),
      stbi_image_free);
  if (!pixels) {
    const char* const reason = stbi_failure_reason();
    return Error{
        ErrorCode::malformed, "file",
        std::string("file must be a whole PNG: ") + (reason != nullptr ? reason : "bad data")};
  }
  picture.pixels.resize(static_cast<std::size_t>(picture.width) *
                        static_cast<std::size_t>(picture.height));
  const std::span target = std::as_writable_bytes(std::span(picture.pixels));
  std::memcpy(target.data(), pixels.get(), target.size());
  return picture;
}

}  // namespace cairn::desktop
