#pragma once

#include <septet/engine/base/function_ref.hpp>

namespace septet::test {

/// Asks again and again until the answer is yes. False after a minute, which even a loaded machine does not need.
bool eventually(FunctionRef<bool()> condition);

} // namespace septet::test
