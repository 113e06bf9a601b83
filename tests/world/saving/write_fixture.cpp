// Writes the fixture's world in this release's format, for when a format version is new:
//
//   cmake --build build --target write_fixture
//   build/tests/world/saving/write_fixture tests/world/saving/fixtures/version_N.cairn
#include <cstdio>
#include <fstream>

#include "world/saving/fixture.hpp"
#include "world/saving/forgery.hpp"

int main(int count, char** arguments) {
  using namespace cairn::test;
  if (count != 2) {
    std::fputs("usage: write_fixture FILE\n", stderr);
    return 2;
  }
  // No release has rules 0, so each opens the file as one from its past.
  std::ofstream file(arguments[1], std::ios::binary);
  for (const std::byte byte : forged(fixture_world().serialize().value(), rules_offset, 0)) {
    file.put(static_cast<char>(byte));
  }
  if (file.flush()) return 0;
  std::perror(arguments[1]);
  return 1;
}
