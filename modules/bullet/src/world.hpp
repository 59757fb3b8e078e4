#pragma once

#include "joints.hpp"
#include "search.hpp"

#include <septet/bullet/contacts.hpp>

namespace septet::bullet {

/// A contact as it is found. The same pair may be found several times in a step.
struct Found {
    Contact contact;
    bool firm = true; ///< False if the shapes are only very near. That keeps a contact going, but cannot start one.
};

/// Whether the trigger `own` notices `other`. A static trigger ignores solids and other static triggers.
bool trigger_notices(const Scene& scene, const Mirror& own, const Mirror& other);
/// Whether a sorted list has a contact between the pair.
bool is_listed(std::span<const Contact> contacts, const std::pair<EntityId, EntityId>& pair);

/// The collider that an entity is given if it never had one.
std::optional<Collider> default_collider(const Entity& entity);

/// A scene's mirrors, and Bullet's world with them in it. No order in it goes by addresses.
class World {
public:
    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Null if the scene has had no `Body3DSystem`.
    static World* of(const Scene& scene);
    static World& make_for(Scene& scene);

    /// Null unless its collider is in the world.
    Mirror* find(EntityId id) const {
        Mirror* mirror = id.slot() < slots_.size() ? slots_[id.slot()].mirror.get() : nullptr;
        return mirror != nullptr && mirror->id == id ? mirror : nullptr;
    }
    void each(FunctionRef<void(Mirror&)> fn) const;

    /// Mirrors the colliders that are not yet.
    void admit(Scene& scene);
    /// The same, unless that has been done in this frame.
    void admit_once(Scene& scene) {
        if (admitted_ != scene.frame()) admit(scene);
    }
    /// The entity has lost its collider.
    void lose(EntityId id);
    /// Gives Bullet all that has changed, steps it, and writes the result back.
    void step(Scene& scene);

    /// Notes a contact for each side that notices it. The normal is out of `b`.
    void report(const Mirror& a, const Mirror& b, const Contact& contact, bool firm);

    /// Takes the colliders that stop nothing to where their entities now are, and finds what has passed what within the
    /// step. Searches are then quick until the next `expect_moves`. `before` is the last step's contacts, in order.
    void find_passes(Scene& scene, std::span<const Contact> before);

    /// A search among the colliders where their entities now are.
    Search search(const Scene& scene, FunctionRef<bool(const Mirror&)> accept);
    /// Within a frame, entities are looked over for moves only at the first search after each call of this.
    void expect_moves(const Scene& scene) {
        frame_ = scene.frame();
        loose_is_fresh_ = false;
    }

    Dynamics dynamics;
    Joints joints{dynamics};
    std::vector<Found> found;        ///< In the last step.
    std::uint64_t contact_round = 0; ///< How often contacts have been turned into events.

private:
    struct Slot {
        std::unique_ptr<Mirror> mirror;
        EntityId had_collider{}; ///< So that one whose collider was removed is not given another.
    };

    /// A mirror that has gone further in this step than it is thick, and the box round its way.
    struct Dash {
        Mirror* mirror;
        btVector3 low;
        btVector3 high;
    };

    Slot& slot_of(EntityId id);
    void give_default_colliders(Scene& scene);
    Mirror& mirror(Entity& entity);
    void drop(Slot& slot);
    void bury();
    void update(Scene& scene);
    void follow(Entity& entity, Mirror& mirror, float dt);
    void collect_contacts();
    void write_back(Scene& scene);
    void gather_dashes(Scene& scene);
    void test_pass(Scene& scene, const Mirror& a, const Mirror& b, std::span<const Contact> before);

    std::vector<Slot> slots_; ///< By the entity's.
    std::vector<std::unique_ptr<Mirror>> gone_;
    std::vector<Mirror*> gliders_;
    std::vector<Mirror*> loose_;
    std::vector<Dash> dashes_;
    Forms forms_;
    BulletSettings settings_;
    std::size_t count_ = 0;
    std::uint64_t round_ = 0;
    std::uint64_t frame_ = ~std::uint64_t{0};
    std::uint64_t admitted_ = ~std::uint64_t{0};
    bool loose_is_fresh_ = false;
    bool any_noticing_ = false;
};

} // namespace septet::bullet
