#pragma once

#include <string>
#include <string_view>

namespace septet {

/// A WAV file with only its `fmt ` and `data` chunks, in that order; any other file as it is. libsndfile refuses other
/// orders and flaws in chunks that do not matter, and accepts a file that is cut short, for which this throws.
std::string without_spare_chunks(std::string file, std::string_view name);

} // namespace septet
