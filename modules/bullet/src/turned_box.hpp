#pragma once

#include "convert.hpp"

#include <septet/engine/space/space.hpp>

namespace septet::bullet {

/// A box at any angle, placed from its entity's position.
struct TurnedBox {
    glm::vec3 offset{}; ///< To its middle, before it is turned.
    glm::vec3 half{};
    glm::quat rotation{1, 0, 0, 0};
    glm::quat previous{1, 0, 0, 0}; ///< Its rotation when this step began, unless it has jumped since.

    /// Round the entity's collider, enabled or not, or the one that it is going to be given.
    static std::optional<TurnedBox> round_collider(const Entity& entity);
    static TurnedBox of(const Entity& carrier, const CarriedBox& box);

    glm::vec3 center() const { return rotation * offset; }
    /// Half the size of the upright box round it.
    glm::vec3 extent() const;
    /// From its entity's position to its furthest corner, at most.
    float radius() const { return glm::length(glm::abs(offset) + half); }
    /// Both are from its entity's position.
    glm::vec3 nearest_to(glm::vec3 point) const;
    /// As it was turned at a fraction of this step.
    TurnedBox at(float fraction) const;
};

/// The fraction of the step at which the two first overlap. `apart` leads from the entity of `a` to that of `b` when
/// the step begins, and changes by `motion` within it.
std::optional<float> first_overlap(const TurnedBox& a, const TurnedBox& b, glm::vec3 apart, glm::vec3 motion);

} // namespace septet::bullet
