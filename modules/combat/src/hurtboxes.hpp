#pragma once

#include <septet/combat/hitbox.hpp>
#include <septet/engine/space/area_index.hpp>
#include <septet/engine/space/space.hpp>

namespace septet::combat {

/// No radius counts for more, so that its square is finite.
inline constexpr float longest_reach = 1e18F;

inline CarriedBox box_of(Entity* entity, const Hurtbox& box) {
    return {entity, box.area, true, box.height, box.rise, box.area == Hurtbox{}.area};
}

/// Bodies do not overlap, so one that takes its size from a collider is a little larger.
inline CarriedBox box_of(Entity* entity, const Hitbox& box) {
    return {entity, box.area, true, box.height, box.rise, box.area == Hurtbox{}.area, 0.5F, 0.1F};
}

/// A hurtbox that something has reached.
struct Reached {
    Entity* target = nullptr;
    AlignedBox box{};   ///< In the world, at the end of the step.
    float fraction = 1; ///< Of this step, at which it was reached.
    glm::vec3 away{};   ///< From the attacker to the target; if they have crossed, as they met.
};

/// The entity's hurtbox as it now stands.
Reached whole_hurtbox(Entity& target);
/// False while it is terminated, dying or invulnerable.
bool is_open_to_hits(const Entity& target);

/// Scene component: the hurtboxes by place. Each search leaves out the asker and its team, and its span lasts until
/// the next.
class Hurtboxes {
public:
    Hurtboxes() { reached_.reserve(1024); }

    /// Takes only those near a part of the ground, so that a few swords cost little among a horde.
    void gather(Scene& scene, const Rect& extent, int attackers = teams::none);

    /// What the hitbox has touched in this step, of the targets that `wanted` agrees to, in the order met. `attacker`
    /// is whom they are knocked away from. `heading` sorts those that are met together.
    std::span<const Reached> swept_by(const CarriedBox& own, const TouchOptions& options, const Entity& attacker,
                                      glm::vec3 heading, FunctionRef<bool(const Entity&)> wanted);
    std::span<const Reached> in_blast(const Entity& entity, float radius, bool through_walls);
    /// The nearest to a point that is open to hits and `wanted`. It gathers again if it has to look further.
    std::optional<Reached> nearest(Entity& asker, glm::vec3 from, float reach, bool through_walls,
                                   FunctionRef<bool(const Entity&)> wanted);

private:
    AreaIndex index_;
    Rect extent_{};
    int attackers_ = teams::none;
    std::optional<std::uint64_t> frame_;
    std::vector<Reached> reached_;
};

} // namespace septet::combat
