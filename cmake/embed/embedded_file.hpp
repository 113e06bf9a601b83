// A file that `cairn_embed` has compiled into the program.
#pragma once

#include <string_view>

namespace cairn {

struct EmbeddedFile {
  std::string_view name;  ///< Without its folder.
  std::string_view bytes;
};

}  // namespace cairn
