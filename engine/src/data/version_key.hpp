#pragma once

#include <string_view>

namespace septet::detail {

/// The member that holds what `IVisitor::version` gives. No C++ field is likely to have such a name.
inline constexpr std::string_view version_key = "$version";

} // namespace septet::detail
