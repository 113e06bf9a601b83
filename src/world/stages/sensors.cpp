#include "stages/sensors.hpp"

namespace cairn {

void Sensors::sense() {}

}  // namespace cairn
