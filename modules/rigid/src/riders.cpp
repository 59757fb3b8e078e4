#include "riders.hpp"

#include <algorithm>

namespace septet::rigid {

void Riders::add(Entity& rider, Entity& rigid, const Outline& outline) {
    if ((rider.get<motion::Body>().blocked_by & rigid.get<Body>().layer) != 0)
        neighbours_.push_back({&rider, &rigid, outline});
}

void Riders::stop() {
    std::swap(footings_, earlier_);
    footings_.clear();
    std::ranges::sort(neighbours_, {},
                      [](const Neighbour& pair) { return std::pair(pair.rider->id(), pair.rigid->id()); });
    each_rider(earlier_, [this](std::span<const Neighbour> near, const Footing* before) {
        const std::optional<Footing> footing = redo_move(near, before);
        if (footing) footings_.push_back(*footing);
        if (is_character(*near.front().rider)) keep_proxy(*near.front().rider, footing && footing->ground);
    });
    characters_.drop_the_rest();
}

void Riders::carry() {
    for (Neighbour& pair : neighbours_) pair.outline = Outline(*pair.rigid);
    each_rider(footings_,
               [](std::span<const Neighbour> near, const Footing* footing) { follow_bodies(near, footing); });
}

void Riders::each_rider(std::span<const Footing> footings,
                        FunctionRef<void(std::span<const Neighbour>, const Footing*)> fn) const {
    for (auto first = neighbours_.begin(); first != neighbours_.end();) {
        const auto end =
            std::find_if(first, neighbours_.end(), [&](const Neighbour& pair) { return pair.rider != first->rider; });
        const auto found = std::ranges::equal_range(footings, first->rider->id(), {}, &Footing::rider);
        fn({first, end}, found.empty() ? nullptr : &found.front());
        first = end;
    }
}

void Riders::keep_proxy(const Entity& character, bool rides) {
    // A proxy cannot give way, so with its legs it would pin down what it rides.
    constexpr float leg_length = 4;
    const auto& collider = character.get<motion::Collider>();
    Rect box = collider.bounds({});
    if (rides) box.size.y -= std::min(leg_length, box.size.y / 2);
    Entity& proxy = *characters_.keep(character.id(), character.id()).entity;
    proxy.position = to_metres(character.position);
    proxy.get_or_add<bullet::Collider>() = {
        .size = slab(box.size), .offset = to_metres(box.center()), .layer = collider.layer, .friction = 0};
    proxy.get_or_add<bullet::Body>() = {.kinematic = true, .blocked_by = character.get<motion::Body>().blocked_by};
}

} // namespace septet::rigid
