#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace septet {

/// What misuse and bad files throw, in every build type. The message is one line that names the type, or the file and
/// the place in it, and then the cause: `maps/cave.tmx: object 12: no prefab "chset"; did you mean "chest"?`
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The end of a message about an unknown name: `; did you mean "chest"?`, or nothing if no known name is close.
std::string did_you_mean(std::string_view name, std::span<const std::string> known);
/// The known name that `name` is most likely a typo of, or null. It is stricter than `did_you_mean`, for places where
/// an unknown name may well be the user's own.
const std::string* misspelling_of(std::string_view name, std::span<const std::string> known);

} // namespace septet
