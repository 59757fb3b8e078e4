#pragma once

#include <septet/engine/scene/entity_id.hpp>

#include <vector>

namespace septet::motion {

/// Scene component: which colliders came to their place by being spawned or teleported, since contacts were last found.
class Arrivals {
public:
    /// Starts a search for contacts, in which each collider is `seen`.
    void next_round() { ++round_; }
    void seen(EntityId id) {
        if (Entry& entry = entry_of(id); entry.id != id) entry = {id, round_};
    }
    void teleported(EntityId id) { entry_of(id) = {id, round_ + 1}; }
    bool arrived(EntityId id) { return entry_of(id).round >= round_; }

private:
    struct Entry {
        EntityId id{};
        std::uint64_t round = 0;
    };

    Entry& entry_of(EntityId id) {
        if (id.slot() >= entries_.size()) entries_.resize(std::size_t{id.slot()} + 1);
        return entries_[id.slot()];
    }

    std::vector<Entry> entries_;
    std::uint64_t round_ = 0;
};

} // namespace septet::motion
