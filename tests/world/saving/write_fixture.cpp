// Writes the fixtures' worlds in this release's format, for when a format version is new:
//
//   cmake --build build --target write_fixture
//   build/tests/world/saving/write_fixture tests/world/saving/fixtures/version_N
#include <cstdio>
#include <fstream>
#include <string>

#include "world/saving/body_fixture.hpp"
#include "world/saving/forgery.hpp"
#include "world/saving/joint_fixture.hpp"

namespace cairn::test {
namespace {

bool write(const World& world, const std::string& path) {
  // No release has rules 0, so each opens the file as one from its past.
  std::ofstream file(path, std::ios::binary);
  for (const std::byte byte : forged(world.serialize().value(), rules_offset, 0)) {
    file.put(static_cast<char>(byte));
  }
  if (file.flush()) return true;
  std::perror(path.c_str());
  return false;
}

}  // namespace
}  // namespace cairn::test

int main(int count, char** arguments) {
  using namespace cairn::test;
  if (count != 2) {
    std::fputs("usage: write_fixture STEM\n", stderr);
    return 2;
  }
  const std::string stem = arguments[1];
  const bool written = write(fixture_world_with_bodies(), stem + ".cairn") &&
                       write(fixture_world_with_joints(), stem + "_joints.cairn");
  return written ? 0 : 1;
}
