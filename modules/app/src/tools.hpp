#pragma once

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/states/overlay.hpp>

namespace septet::detail {

/// What a shipping build leaves out.
struct Tools {
    /// Null if the editor was not built.
    std::unique_ptr<IOverlay> (*make_overlay)(bool open);
    /// True if any file was reloaded.
    bool (*reload)(Assets& assets);
};

/// Null in a shipping build: `septet_add_game` then gives the game a definition of its own, so that the linker never
/// takes tools.cpp from the library, nor anything that only it needs.
const Tools* linked_tools();

} // namespace septet::detail
