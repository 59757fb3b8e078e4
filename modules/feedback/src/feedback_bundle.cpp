#include <septet/feedback.hpp>
