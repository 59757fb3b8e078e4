#pragma once

#include <string>
#include <string_view>

namespace septet::detail {

/// What a game leaves if it throws or crashes. It is planned at the start, as little can be done after a crash.
struct Wreck {
    std::string file;   ///< For its recording.
    std::string advice; ///< A line that says how to replay that.
};

/// The file is `record`, or if that is empty a new one in the temporary folder.
Wreck plan_wreck(std::string_view argv0, const std::string& record);

} // namespace septet::detail
