#include "stages/touches.hpp"

namespace cairn {

void Touches::report() {}

}  // namespace cairn
