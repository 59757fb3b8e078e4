#pragma once

#include <septet/ui/languages.hpp>

namespace septet::ui {

/// What `translate` gives, with no copy. It lasts as long as the text and the string tables.
std::string_view translation_of(const Scene& scene, std::string_view text);

} // namespace septet::ui
