#pragma once

#include "convert.hpp"
#include "shapes.hpp"

#include <septet/bullet/body.hpp>
#include <septet/bullet/character.hpp>
#include <septet/engine/scene/scene.hpp>

#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace septet::bullet {

/// What an entity's components make of its collider. A `ghost` stops nothing.
enum class Role : std::uint8_t { ghost, solid, kinematic, dynamic, character };

struct Casting {
    Role role = Role::ghost;
    Layers blocked_by = layer::none;

    static Casting of(const Entity& entity) {
        if (const auto* character = entity.find<Character>()) return {Role::character, character->blocked_by};
        if (const auto* body = entity.find<Body>())
            return {body->kinematic ? Role::kinematic : Role::dynamic, body->blocked_by};
        return entity.has<Solid>() ? Casting{Role::solid, layer::any} : Casting{};
    }
};

/// A factor for each axis: zero for those that are locked, and one for the rest.
inline glm::vec3 free_of(Axes locked) {
    return {locked.x ? 0 : 1, locked.y ? 0 : 1, locked.z ? 0 : 1};
}

/// An entity's collider in Bullet's world, with the components as they were last seen, by which edits are noticed.
struct Mirror {
    /// Its values must have been checked. `blocked_by` is that of its body or character.
    Mirror(const Entity& entity, Role its_role, Layers its_blocked_by, std::shared_ptr<const Form> its_form);

    /// Null for what a game has added to Bullet's world by itself.
    static Mirror* of(const btCollisionObject& object) {
        return object.getUserIndex3() == mark ? static_cast<Mirror*>(object.getUserPointer()) : nullptr;
    }

    /// Where the entity now wants its collider.
    Pose pose_of(const Entity& entity) const {
        const auto* orientation = role == Role::character ? nullptr : entity.find<Orientation>();
        if (orientation != nullptr) return {entity.position, orientation->rotation};
        return {entity.position, role == Role::dynamic ? pose.rotation : Pose{}.rotation};
    }
    bool stops(const Mirror& other) const {
        return role != Role::ghost && (collider.layer & other.blocked_by) != 0 &&
               (other.collider.layer & blocked_by) != 0;
    }
    /// How far a point that is fixed to it has gone in the last step.
    glm::vec3 motion_at(glm::vec3 point, float dt) const;

    /// Gives Bullet a checked body's values, forces and impulses, and clears the latter two.
    void take(Body& edited, const BulletSettings& settings);
    /// Gives the entity what a step has made of a dynamic body. Gives false, and nothing else, if that is not finite.
    bool give(Entity& entity, Body& moved);

    static constexpr int mark = 0x53657074;

    EntityId id;
    std::uint64_t seen = 0; ///< The last round of `World::update` that found it.
    Role role;
    bool gone = false;       ///< It has left the world, and waits to be taken out of Bullet's.
    bool teleported = false; ///< Since the last step.
    bool gliding = false;    ///< It is not dynamic, and in this step goes from `start` to `pose`.
    bool stirred = false;    ///< It has been moved since its joints were last looked at.
    bool loose = false;      ///< It is in `Search::loose`.
    bool noticing = false;   ///< It wants its contacts.
    Layers blocked_by;
    Pose pose;
    Body body;
    Collider collider;

    std::uint64_t arrival = 0; ///< The `World::contact_round` in which it was spawned or teleported.
    EntityId ground{};         ///< Of a character.
    glm::vec3 departure{};     ///< Where its way in this step began. Being put somewhere is no part of that way.
    glm::vec3 dash{};          ///< That way, as the contacts were last found, if it was longer than it is thick.
    glm::vec3 center;
    btTransform start = btTransform::getIdentity();
    std::shared_ptr<const Form> form;
    btRigidBody rigid;
};

} // namespace septet::bullet
