#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/sound.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet {
class Entity;
class Scene;
} // namespace septet

// A game gives its own art and sound by file name. Whatever it leaves out gets a built-in placeholder.
namespace septet::feedback {

/// A sprite sheet and, if the sheet is an atlas of many things, the clip that shows one thing.
struct Picture {
    Asset<pixel::Sheet> sheet{};
    std::string clip{};

    explicit operator bool() const { return static_cast<bool>(sheet); }
    /// The first frame of `clip`, or else of `idle`, or else of the sheet's first clip. Throws if there is no sheet.
    int first_frame() const;
};

/// Finds the game's own picture: `sprites/NAME.aseprite`, `.ase`, `.json` or `.png`, or else the clip NAME of the sheet
/// `sprites/atlas`. The result is empty if there is none. A name with an extension is a path. A full name such as
/// `platformer/enemy` finds `sprites/platformer/enemy`, and then `sprites/enemy` unless another preset has that short
/// name. Throws if a file is bad.
const Picture& find_own_picture(const Scene& scene, std::string_view name);

/// Finds the game's own picture, or else the placeholder of that name. The result is empty if there is neither. A full
/// name prefers its own genre's placeholder, and a short name prefers the placeholder of the preset that has the name.
/// This and `find_own_picture` allocate only the first time that a name is asked for. Copy the result to keep it beyond
/// the step, since files reload.
const Picture& find_picture(const Scene& scene, std::string_view name);

/// As `find_picture`, but throws if there is no picture, and suggests the nearest name.
const Picture& require_picture(const Scene& scene, std::string_view name);

/// For a preset: adds a placeholder under a full name such as `shooter/ship`. `make` is called once in a game.
void add_placeholder(Scene& scene, std::string_view full_name, pixel::Sheet (*make)());

/// An item's icon: the clip in the sheet `items` or `atlas` that has the name of the item's `icon`, or of the item if
/// it has no `icon`; or else a placeholder. An `icon` may also be the name of any picture. Throws for an unknown item,
/// or an `icon` that cannot be found.
const Picture& icon_of(const Scene& scene, std::string_view item);

/// Gives the entity a `Sprite` and an `Animator` if it lacks them, and makes them show the picture.
void show_picture(Entity& entity, const Picture& picture);

/// Finds `sounds/NAME.wav`, `.ogg`, `.mp3` or `.flac`, or else the placeholder of that name. The result is empty if
/// there is neither. Throws if the file is bad.
Asset<Sound> find_sound(const Scene& scene, std::string_view name);

} // namespace septet::feedback
