#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/sound.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet {
class Scene;
}

// A game gives its own art and sound by file name. What it leaves out is built in.
namespace septet::topdown {

/// `sprites/NAME.aseprite`, `.ase`, `.json` or `.png`, or else the built-in sheet of that name, or else none. A name
/// with an extension is a path. Throws if the file is bad.
Asset<pixel::Sheet> find_sheet(const Scene& scene, std::string_view name);

/// `sounds/NAME.wav` or `.ogg`, or else the built-in sound of that name, or else none. Throws if the file is bad.
Asset<Sound> find_sound(const Scene& scene, std::string_view name);

struct Icon {
    Asset<pixel::Sheet> sheet;
    std::string clip;
};

/// An item's picture: the clip named for it, or for its `icon`, in the sheet `items` or the built-in one; or else a
/// parcel. Throws for an unknown item, or an `icon` that neither sheet has.
Icon icon_of(const Scene& scene, std::string_view item);

} // namespace septet::topdown
