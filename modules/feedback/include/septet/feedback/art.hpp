#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/sound.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet {
class Entity;
class Scene;
} // namespace septet

// A game gives its own art and sound by file name. What it leaves out is a placeholder.
namespace septet::feedback {

/// A sheet, and for one that holds many things, the clip that shows this one.
struct Picture {
    Asset<pixel::Sheet> sheet{};
    std::string clip{};

    explicit operator bool() const { return static_cast<bool>(sheet); }
};

/// The game's own picture: `sprites/NAME.aseprite`, `.ase`, `.json` or `.png`, or else the clip NAME of the sheet
/// `sprites/atlas`; or none. A name with an extension is a path. Throws if a file is bad.
const Picture& find_own_picture(const Scene& scene, std::string_view name);

/// That, or else the placeholder of that name, or else none. A full name such as `platformer/enemy` finds the game's
/// `sprites/platformer/enemy`, then its `sprites/enemy` unless another preset has that short name, and then that
/// genre's placeholder. Both allocate only the first time, and the result lasts as long as the assets.
const Picture& find_picture(const Scene& scene, std::string_view name);

/// An item's picture: the clip named for it, or for its `icon`, in the sheet `items` or `atlas`; or else a placeholder.
/// Throws for an unknown item, or an `icon` that is nowhere.
const Picture& icon_of(const Scene& scene, std::string_view item);

/// Gives the entity a `Sprite` and an `Animator` if it lacks them, and makes them show the picture.
void show_picture(Entity& entity, const Picture& picture);

/// `sounds/NAME.wav` or `.ogg`, or else the placeholder of that name, or else none. Throws if the file is bad.
Asset<Sound> find_sound(const Scene& scene, std::string_view name);

} // namespace septet::feedback
