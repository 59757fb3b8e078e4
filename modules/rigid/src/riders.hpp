#pragma once

#include "proxies.hpp"
#include "rider_move.hpp"

namespace septet::rigid {

/// Motion's bodies that are near rigid ones, and the proxies of the characters among them.
class Riders {
public:
    explicit Riders(Scene& space) : characters_(space) {}

    /// Forgets the last step's neighbours.
    void clear() { neighbours_.clear(); }
    /// The rider must be on a layer that stops the rigid body.
    void add(Entity& rider, Entity& rigid, const Outline& outline);
    /// Before the physics' step: stops each rider at what it has moved into, and makes it push and weigh.
    void stop();
    /// After it: takes those that stand on a body along with it.
    void carry();

private:
    /// Calls `fn` with each rider's neighbours, and its entry among those footings or else null.
    void each_rider(std::span<const Footing> footings,
                    FunctionRef<void(std::span<const Neighbour>, const Footing*)> fn) const;
    void keep_proxy(const Entity& character, bool rides);

    std::vector<Neighbour> neighbours_;
    std::vector<Footing> footings_; ///< In order of the rider.
    std::vector<Footing> earlier_;  ///< The step before's.
    Proxies<EntityId> characters_;
};

} // namespace septet::rigid
