#pragma once

#include <septet/engine/data/value.hpp>

namespace septet::editor {

/// Equal but for the order of objects' members.
bool same_data(const Value& a, const Value& b);

/// The bytes of a JSON file, changed as little as will make it hold `wanted`. Its comments, order, layout, line ends
/// and encoding stay. Throws `file:line: cause` if it is not valid JSON.
std::string rewrite_json(std::string_view bytes, std::string_view file, const Value& wanted);

/// How many elements at the start, and then at the end, two lists have in common.
struct CommonEnds {
    std::size_t head = 0;
    std::size_t tail = 0;
};
CommonEnds common_ends(const Value::List& a, const Value::List& b);

} // namespace septet::editor
