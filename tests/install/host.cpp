// Calls the shared object.
#include <cmath>

extern "C" float distance_fallen(float gravity);

int main() { return std::abs(distance_fallen(10) - 5) < 0.1F ? 0 : 1; }
