#pragma once

#include "collider_index.hpp"
#include "probes.hpp"

#include <atomic>

namespace septet::motion {

/// A collider that has contacts.
struct Noticer {
    glm::vec2 at{};
    EntityId id{};
    const EntityId* others = nullptr; ///< Nearest first.
    std::uint32_t count = 0;
};

/// A contact that the search for overlaps would miss: of a body that is flush with the solid that stopped it, or of two
/// colliders that passed each other.
struct Bump {
    std::uint32_t slot = 0; ///< Of the one that notices.
    std::uint32_t other = 0;
    std::optional<float> passed{}; ///< The fraction of the step at which they met.

    bool operator==(const Bump& bump) const { return slot == bump.slot && other == bump.other; }
    bool operator<(const Bump& bump) const {
        return std::tie(slot, other, passed) < std::tie(bump.slot, bump.other, bump.passed);
    }
};

/// Finds the contacts of one chunk of a tier, in memory that it reuses.
class alignas(cache_line) ContactFinder {
public:
    /// `bumps` are sorted. It adds what it finds to `total`, and gives up once that is past `Contacts::max_contacts`;
    /// it then gives the collider that it was at.
    const Entity* find(const ColliderIndex& index, ColliderIndex::Tier tier, std::size_t chunk,
                       std::span<const Bump> bumps, std::atomic<std::size_t>& total);

    std::span<const Noticer> noticers() const { return {noticers_.data(), noticer_count_}; }
    /// The least and greatest y of the noticers.
    glm::vec2 heights() const { return heights_; }

    /// How many contacts it can hold without allocating.
    std::size_t room() const { return found_.size(); }
    void make_room_for(std::size_t contacts);

private:
    struct Found {
        std::uint32_t rank; ///< Among the asker's contacts.
        std::uint32_t asker;
        EntityId other;
    };
    struct Batch;

    void test(Batch& batch, ColliderIndex::Tier tier, std::span<const Probe> probes);
    void add_bumps(Batch& batch, std::span<const Bump> bumps);
    void list_noticers(Batch& batch);

    std::vector<Found> found_;
    std::vector<std::uint64_t> keys_;
    std::vector<EntityId> others_;
    std::size_t found_count_ = 0;
    std::size_t noticer_count_ = 0;
    glm::vec2 heights_{};
    std::array<Noticer, chunk_size> noticers_;
};

} // namespace septet::motion
