#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <span>
#include <vector>

namespace septet::motion {

/// Says that `entity` touches `other`: their colliders overlap, or in this step one stopped or passed through the
/// other. There is a record only if the mask of `entity` has a layer of `other`, so a pair can have two records.
struct Contact {
    EntityId entity;
    EntityId other;

    bool operator==(const Contact&) const = default;
};

/// Scene component: which colliders touch which, found early in each Interact pass. Systems before yours may have
/// terminated or disabled either entity of a contact since then. The spans last until the next Interact pass.
class Contacts {
public:
    /// More contacts than this in one step are an error.
    static constexpr std::size_t max_contacts = std::size_t{1} << 21U;

    /// Every contact, grouped by `entity`. The order goes by position, not by when the entities were spawned.
    std::span<const Contact> all() const { return records_; }
    /// One entity's contacts: what it passed through, in the order met, and then what it touches, nearest first.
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

/// Finds contacts, after children have followed their parents. In Gather and Lifespan it only keeps the queries' index
/// fresh. Throws for a collider with no area, or at a position that is not finite. Its `debug_draw` outlines colliders,
/// triggers, terrain and routes.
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
