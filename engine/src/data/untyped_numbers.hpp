#pragma once

#include <septet/engine/data/value.hpp>

// JSON has no infinity. A `float` field is written as "inf" and knows that it is a number, but a `Value` field could
// not tell that from text, so there it is written as {"$number": "inf"}.
namespace septet::detail {

Value with_numbers_marked(Value value);
Value with_numbers_restored(Value value);

} // namespace septet::detail
