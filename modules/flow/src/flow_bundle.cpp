#include <septet/flow.hpp>
