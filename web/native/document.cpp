#include "document.hpp"

namespace cairn::web {

void Codec<SceneRequest>::read(Reader& in, SceneRequest& request) {
  request.scene = scene::parse(web::read<std::string>(in));
}

}  // namespace cairn::web
