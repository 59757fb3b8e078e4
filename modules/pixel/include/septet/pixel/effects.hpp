#pragma once

#include <septet/pixel/sprite.hpp>

namespace septet::pixel {

/// Terminates the entity when its animation ends, that is, when its `Animator` emits `ClipEnded`.
struct OneShot {};

/// Spawns an entity that plays a clip once and is then terminated, such as a puff of smoke. With no `clip` it plays the
/// sheet's first. Throws if the sprite has no sheet, or the sheet has no such clip.
Entity& play_effect(Scene& scene, glm::vec3 position, Sprite sprite, std::string_view clip = {});

/// Hears ClipEnded, and terminates that entity if it has a OneShot.
class OneShotSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::pixel
