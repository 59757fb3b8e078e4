#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <span>
#include <vector>

namespace septet::motion {

/// The colliders of `entity` and `other` overlap, or in this step one stopped or passed through the other; and the
/// mask of `entity` has a layer of `other`. If each notices the other there are two records.
struct Contact {
    EntityId entity;
    EntityId other;

    bool operator==(const Contact&) const = default;
};

/// Scene component: what touches what, found early in each Interact pass. Systems before yours may have terminated or
/// disabled either side since. The spans last until the next Interact pass.
class Contacts {
public:
    /// More in one step is an error.
    static constexpr std::size_t max_contacts = std::size_t{1} << 21U;

    /// By `entity`, in an order that goes by position and not by age.
    std::span<const Contact> all() const { return records_; }
    /// Those of one entity: what it passed, in the order met, and then what it touches, nearest first.
    std::span<const Contact> of(EntityId entity) const;

private:
    friend class ContactSystem;
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    std::vector<Contact> records_;
    std::vector<Run> runs_; ///< By slot.
};

/// Finds contacts, and keeps the index behind the queries fresh. Throws for a collider with no area, or at a position
/// that is not finite. Its `debug_draw` outlines colliders, triggers, terrain and routes.
/// Interact: reads Collider and Body, writes Contacts.
class ContactSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void lifespan(Scene& scene) override;
    void debug_draw(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::motion
