#pragma once

#include <septet/combat/hitbox.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/motion/touch.hpp>

// All that combat asks about where things are.
namespace septet::combat {

/// A hitbox's or a hurtbox's area, scaled and turned with its entity.
motion::Region carried_by(Entity& entity, const Rect& area);
/// Draws the outline of that, as it stands in this picture.
void outline_carried(RenderContext& context, const Entity& entity, const Rect& area, Color color);

/// A hurtbox that something has reached.
struct Reached {
    Entity* target = nullptr;
    Rect area{};        ///< In the world, at the end of the step.
    float fraction = 1; ///< Of this step, at which it was reached.
    glm::vec2 away{};   ///< From the attacker to the target; if they have crossed, as they met.
};

/// Scene component: the hurtboxes by place. Each search leaves out the asker and its team.
class Hurtboxes {
public:
    /// Takes those that some hitbox could reach, so that a few swords cost little among a horde.
    void gather_for_hitboxes(Scene& scene, int attackers);
    void gather_within(Scene& scene, const Rect& extent, int attackers = teams::none);

    /// What the hitbox has touched in this step, of the targets that `wanted` agrees to, in the order met. `attacker`
    /// is whom they are knocked away from. The span lasts until the next search.
    std::span<const Reached> swept_by(Entity& entity, const Hitbox& hitbox, const Entity& attacker,
                                      FunctionRef<bool(const Entity&)> wanted);
    std::span<const Reached> in_blast(const Entity& entity, float radius, bool through_walls);

private:
    motion::RegionIndex index_;
    std::vector<Reached> reached_;
};

/// Scene component: the living members of teams, by place.
class Opponents {
public:
    /// Leaves out the team of the `seekers`.
    void gather(Scene& scene, int seekers);
    /// The nearest of another team that is less than `range` pixels away, or null.
    const Entity* nearest_to(Entity& seeker, float range, bool needs_sight);

private:
    struct Candidate {
        float distance;
        int team;
        const Entity* entity;
    };

    motion::RegionIndex index_;
    std::vector<Candidate> candidates_;
};

/// Moves a projectile by `way`, or as far as the first wall if it is `stopped_by_walls`. It then gives the point in
/// the open that is nearest to the projectile's position.
std::optional<glm::vec3> fly(Entity& projectile, glm::vec2 way, bool stopped_by_walls);
/// Puts a projectile back where it was when it reached a target that it has since passed.
void stop_at(Entity& projectile, const Hitbox& hitbox, const Reached& reached);

/// The turning points of a way round walls. Empty if the straight way is clear, or if there is none at all.
std::vector<glm::vec2> plan_way(Entity& entity, const Entity& target);

} // namespace septet::combat
