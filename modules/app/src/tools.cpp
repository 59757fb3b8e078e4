// Nothing else may be defined here, and it is never joined with other sources: see `linked_tools`.

#include "tools.hpp"

#ifdef SEPTET_HAS_EDITOR
#include <septet/editor/inspector.hpp>
#endif

namespace septet::detail {

const Tools* linked_tools() {
    static constexpr Tools tools{
#ifdef SEPTET_HAS_EDITOR
        .make_overlay = [](bool open) { return editor::create_inspector({.open = open}); },
#else
        .make_overlay = nullptr,
#endif
        .reload = [](Assets& assets) { return assets.reload_changed(); }};
    return &tools;
}

} // namespace septet::detail
