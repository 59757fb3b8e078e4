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
    /// Of its clip, or else of `idle` or the sheet's first. Throws if there is no sheet.
    int first_frame() const;
};

/// The game's own picture: `sprites/NAME.aseprite`, `.ase`, `.json` or `.png`, or else the clip NAME of the sheet
/// `sprites/atlas`; or none. A name with an extension is a path. A full name such as `platformer/enemy` finds
/// `sprites/platformer/enemy`, and then `sprites/enemy` unless another preset has that short name. Throws if a file is
/// bad.
const Picture& find_own_picture(const Scene& scene, std::string_view name);

/// That, or else the placeholder of that name, or else none. A full name prefers its own genre's placeholder, and a
/// short one that of the preset which has it. Both allocate only the first time. Copy the result to keep it beyond the
/// step, since files reload.
const Picture& find_picture(const Scene& scene, std::string_view name);

/// The same, but throws if there is none, naming the nearest.
const Picture& require_picture(const Scene& scene, std::string_view name);

/// For a preset: a placeholder of its own, under a full name such as `shooter/ship`. `make` is called once in a game.
void add_placeholder(Scene& scene, std::string_view full_name, pixel::Sheet (*make)());

/// An item's picture: the clip named for it, or for its `icon`, in the sheet `items` or `atlas`; or else a placeholder.
/// An `icon` may also be any picture's name. Throws for an unknown item, or an `icon` that is nowhere.
const Picture& icon_of(const Scene& scene, std::string_view item);

/// Gives the entity a `Sprite` and an `Animator` if it lacks them, and makes them show the picture.
void show_picture(Entity& entity, const Picture& picture);

/// `sounds/NAME.wav`, `.ogg`, `.mp3` or `.flac`, or else the placeholder of that name, or none. Throws if it is bad.
Asset<Sound> find_sound(const Scene& scene, std::string_view name);

} // namespace septet::feedback
