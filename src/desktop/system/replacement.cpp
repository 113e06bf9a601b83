// The part that every system shares. posix/ and windows/ have the rest.
#include "desktop/system/replacement.hpp"

#include <cstdint>
#include <random>
#include <string>
#include <system_error>

namespace cairn::desktop {
namespace {

namespace fs = std::filesystem;

/// Unlike `canonical`, this also follows a link to a file that is not there yet.
fs::path through_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code not_a_link;
  for (int followed = 0; followed < most_links; ++followed) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

std::string random_name() {
  std::random_device source;
  std::uniform_int_distribution<std::uint64_t> any;
  return std::string(".cairn-").append(std::to_string(any(source)));
}

}  // namespace

Replacement::Replacement(const fs::path& path)
    : target_(through_links(path)), temporary_(target_.parent_path() / random_name()) {}

}  // namespace cairn::desktop
