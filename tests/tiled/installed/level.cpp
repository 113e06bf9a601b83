// Counts the bodies of the map that is its argument.
#include <cairn/tiled.hpp>
#include <cstdio>
#include <fstream>

int main(int /*argc*/, char** argv) {
  const auto read = [](const std::string& path) -> cairn::Result<std::string> {
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  };
  auto world = cairn::World::create().value();
  cairn::tiled::add(world, cairn::tiled::load(argv[1], read).value()).value();
  std::printf("%zu bodies\n", world.body_count());
}
