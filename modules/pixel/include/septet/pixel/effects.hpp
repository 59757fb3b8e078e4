#pragma once

#include <septet/pixel/sprite.hpp>

namespace septet::pixel {

/// The entity is terminated when its `Animator` emits `ClipEnded`.
struct OneShot {};

/// Spawns an entity that plays a clip once and goes, such as a puff of smoke. By default it is the sheet's first clip.
/// Throws if the sprite has no sheet, or the sheet no such clip.
Entity& play_effect(Scene& scene, glm::vec3 position, Sprite sprite, std::string_view clip = {});

/// Hears ClipEnded, and terminates each OneShot.
class OneShotSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::pixel
