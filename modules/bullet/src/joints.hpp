#pragma once

#include "dynamics.hpp"

#include <septet/bullet/joint.hpp>

namespace septet::bullet {

class World;

/// Mirrors each `Joint` whose two ends are in the world as a constraint.
class Joints {
public:
    explicit Joints(Dynamics& dynamics) : dynamics_(dynamics) {}

    /// Before a step whose substeps are so many seconds long.
    void update(Scene& scene, const World& world, float slice);
    /// After it: angles and breaks.
    void write_back(Scene& scene);
    /// Lets go of the mirrors that are `gone`.
    void release_gone();

private:
    struct Link {
        Joint joint; ///< As it was last seen.
        Mirror* held = nullptr;
        Mirror* other = nullptr; ///< Null is the world.
        std::unique_ptr<btTypedConstraint> constraint;
        bool seen = false;
    };

    void join(Link& link, Joint& joint);
    void release_if(FunctionRef<bool(const Link&)> unwanted);
    void release(Link& link);

    Dynamics& dynamics_;
    btRigidBody ground_{0, nullptr, nullptr}; ///< Stands for the world. Bullet's own is one for the whole process.
    std::map<EntityId, Link> links_;          ///< By the entity that has the component.
};

} // namespace septet::bullet
