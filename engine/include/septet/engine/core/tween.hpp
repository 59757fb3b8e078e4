#pragma once

#include <septet/engine/math/easing.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet {
namespace detail {
struct TweenClaims;

RoutineHandle tween_field(Entity& owner, const void* field, std::function<bool(float)> apply, float seconds,
                          Ease curve);
} // namespace detail

/// The right to animate one field, which only the newest claim on the field holds. Making a claim cancels any tween on
/// the field. A routine that animates a field by itself keeps a claim as a local variable, and stops once the claim is
/// no longer `held`.
class TweenClaim {
public:
    /// `field` is the field's address. The claim may outlive the field and the scene.
    TweenClaim(Scene& scene, const void* field);
    TweenClaim(const TweenClaim&) = delete;
    TweenClaim& operator=(const TweenClaim&) = delete;
    ~TweenClaim();

    bool held() const { return claims_ != nullptr; }

private:
    friend RoutineHandle detail::tween_field(Entity&, const void*, std::function<bool(float)>, float, Ease);

    std::shared_ptr<detail::TweenClaims> claims_;
    const void* field_;
    RoutineHandle tween_;
};

/// Calls `apply(progress)` once a step for `seconds`, the last time with exactly 1, or until `apply` returns false. The
/// tween ends with its entity. The handle can cancel it or be awaited. A tween that a routine starts pauses with that
/// routine's group.
RoutineHandle tween(Entity& owner, std::function<bool(float)> apply, float seconds, Ease curve = Ease::linear);
/// The same for what belongs to no entity, such as a number that an interface shows.
RoutineHandle tween(Scene& scene, std::function<bool(float)> apply, float seconds, Ease curve = Ease::linear);

/// Takes a field from its present value to `to`: `tween(ghost, &Sprite::opacity, 0.0F, 0.5F)`, or `&Entity::position`.
/// The field is a number, a glm vector or a `Color`. Throws if the component is absent, and ends if it is removed.
/// It cancels an older tween on the same field.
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
    return detail::tween_field(owner, &(part().*field), apply, seconds, curve);
}

/// Advances tweens.
/// Controller, after routines, so a tween moves a platform before Physics runs.
class TweenSystem final : public ISystem {
public:
    void controller(Scene& scene) override;
};

} // namespace septet
