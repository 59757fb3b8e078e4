#pragma once

#include <septet/engine/math/easing.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet {

/// Calls `apply(progress)` once a step for `seconds`, the last time with exactly 1, or until it returns false. It ends
/// with its entity. The handle can cancel it or be awaited. Started by a routine, it pauses with that routine's group.
RoutineHandle tween(Entity& owner, std::function<bool(float)> apply, float seconds, Ease curve = Ease::linear);

/// Takes a field from its present value to `to`: `tween(ghost, &Sprite::opacity, 0.0F, 0.5F)`, or `&Entity::position`.
/// The field is a number, a glm vector or a `Color`. Throws if the component is absent, and ends if it is removed.
template <class Part, class T>
RoutineHandle tween(Entity& owner, T Part::* field, std::type_identity_t<T> to, float seconds,
                    Ease curve = Ease::linear) {
    const auto part = [&owner]() -> Part& {
        if constexpr (std::is_same_v<Part, Entity>) {
            return owner;
        } else {
            return owner.get<Part>();
        }
    };
    const auto apply = [&owner, part, field, from = part().*field, to](float progress) {
        if (!std::is_same_v<Part, Entity> && !owner.owns<Part>()) return false;
        using glm::mix;
        part().*field = progress == 1 ? to : mix(from, to, progress);
        return true;
    };
    return tween(owner, apply, seconds, curve);
}

/// Runs tweens. Controller, after routines: so a tween that moves a platform has done so before Physics.
class TweenSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet
