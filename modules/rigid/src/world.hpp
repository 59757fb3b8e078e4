#pragma once

#include "riders.hpp"
#include "scenery.hpp"

namespace septet::rigid {

/// A scene's rigid bodies and joints, as proxies in a 3D scene. Every field is handed over in every step, and bullet
/// notices what has changed.
class World {
public:
    explicit World(Scene& scene);

    void step();

private:
    struct Ends {
        EntityId held;
        EntityId other;

        bool operator==(const Ends&) const = default;
    };

    void take_settings();
    void look_around(Entity& entity, const Body& body);
    void take_body(Entity& entity, Body& body);
    void take_joint(Entity& owner, Joint& joint);
    /// The proxy of the other end of a joint. Null while that is a rigid body that is disabled.
    Entity* proxy_of_other(const Entity& other);
    void give_bodies();
    void give_joints();

    Scene& scene_;
    Scene space_;
    Proxies<EntityId, std::vector<glm::vec2>> bodies_{space_}; ///< With the points that each one's hull was made of.
    Proxies<EntityId, Ends> joints_{space_};
    Proxies<EntityId> anchors_{space_}; ///< For the entities that joints hold on to, and that are no rigid bodies.
    Scenery scenery_{space_};
    Riders riders_{space_};
};

} // namespace septet::rigid
