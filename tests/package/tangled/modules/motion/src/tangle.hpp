#include <septet/pixel.hpp>
