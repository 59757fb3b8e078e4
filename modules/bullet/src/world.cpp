// How mirrors come and go.

#include "world.hpp"

#include "checks.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/platform/arena.hpp>

namespace septet::bullet {
namespace {

/// Bullet does not use `new`, and a snapshot must have its memory too.
[[gnu::constructor]] void allocate_as_the_game_does() {
    btAlignedAllocSetCustom(septet::detail::arena_malloc, septet::detail::arena_free);
}

/// Scene component. The world is behind a pointer since a const scene must not make one, and searches keep notes in it.
struct WorldHolder {
    std::unique_ptr<World> world;
};

} // namespace

World::~World() {
    for (Slot& slot : slots_) drop(slot);
    bury();
}

World* World::of(const Scene& scene) {
    return scene.singleton<WorldHolder>().world.get();
}

World& World::make_for(Scene& scene) {
    std::unique_ptr<World>& world = scene.singleton<WorldHolder>().world;
    if (!world) world = std::make_unique<World>();
    return *world;
}

void World::each(FunctionRef<void(Mirror&)> fn) const {
    for (const Slot& slot : slots_) {
        if (slot.mirror) fn(*slot.mirror);
    }
}

World::Slot& World::slot_of(EntityId id) {
    if (id.slot() >= slots_.size()) slots_.resize(id.slot() + std::size_t{1});
    return slots_[id.slot()];
}

std::optional<Collider> default_collider(const Entity& entity) {
    Collider collider;
    if (entity.has<Character>()) {
        const Layers side = entity.has<Player>() ? layer::players : layer::enemies;
        collider = {.size = {0.6F, 1.8F, 0.6F}, .shape = Shape::capsule, .offset = {0, 0.9F, 0}, .layer = side};
    } else if (!entity.has<Body>()) {
        if (!entity.has<Solid>() && !entity.has<Trigger>()) return std::nullopt;
        collider.layer = entity.has<Solid>() ? layer::walls : layer::areas;
    }
    collider.size *= glm::abs(scale_of(entity));
    collider.offset *= scale_of(entity);
    return collider;
}

void World::give_default_colliders(Scene& scene) {
    const auto give = [&](Entity& entity, const auto&) {
        if (entity.owns<Collider>() || slot_of(entity.id()).had_collider == entity.id()) return;
        entity.add(*default_collider(entity));
    };
    scene.each<const Character, Without<Collider>>(give);
    scene.each<const Body, Without<Collider>>(give);
    scene.each<const Solid, Without<Collider>>(give);
    scene.each<const Trigger, Without<Collider>>(give);
}

void World::admit(Scene& scene) {
    admitted_ = scene.frame();
    give_default_colliders(scene);
    scene.each<const Collider>([&](Entity& entity, const Collider&) {
        if (!slot_of(entity.id()).mirror) mirror(entity);
    });
    expect_moves(scene);
}

Mirror& World::mirror(Entity& entity) {
    const auto& collider = entity.get<Collider>();
    const auto [role, blocked_by] = Casting::of(entity);
    const auto* orientation = entity.find<Orientation>();
    check(entity, Pose{entity.position, orientation != nullptr ? orientation->rotation : Pose{}.rotation});
    check(entity, collider);
    const bool mesh = collider.parts.empty() && collider.shape == Shape::mesh;
    if (role == Role::dynamic && mesh)
        refuse_entity(entity, "a Body cannot be a Shape::mesh unless it is kinematic; use a hull, or several as parts");
    if (role == Role::character && (mesh || !collider.parts.empty()))
        refuse_entity(entity, "the Collider of a Character cannot be a mesh or have parts; use a capsule");

    auto made = std::make_unique<Mirror>(entity, role, blocked_by, forms_.of(collider));
    const Mirror* before = find(entity.id());
    made->arrival = before != nullptr ? before->arrival : contact_round;
    Slot& slot = slot_of(entity.id());
    drop(slot);
    slot.mirror = std::move(made);
    ++count_;
    dynamics.add(*slot.mirror);
    return *slot.mirror;
}

void World::lose(EntityId id) {
    Slot& slot = slot_of(id);
    slot.had_collider = id;
    drop(slot);
}

void World::drop(Slot& slot) {
    if (!slot.mirror) return;
    slot.mirror->gone = true;
    gone_.push_back(std::move(slot.mirror));
    --count_;
}

void World::bury() {
    if (gone_.empty()) return;
    const auto is_gone = [](const Mirror* mirror) { return mirror->gone; };
    std::erase_if(gliders_, is_gone);
    std::erase_if(loose_, is_gone);
    joints.release_gone();
    dynamics.remove(gone_);
    gone_.clear();
    forms_.forget_unused();
}

Search World::search(const Scene& scene, FunctionRef<bool(const Mirror&)> accept) {
    if (!loose_is_fresh_ || frame_ != scene.frame()) {
        for (Mirror* mirror : loose_) mirror->loose = false;
        loose_.clear();
        scene.each<const Collider>([&](const Entity& entity, const Collider&) {
            Mirror* mirror = find(entity.id());
            if (mirror == nullptr) return;
            mirror->loose =
                mirror->role == Role::kinematic || mirror->gliding || mirror->pose_of(entity) != mirror->pose;
            if (mirror->loose) loose_.push_back(mirror);
        });
        loose_is_fresh_ = true;
    }
    return {dynamics, accept, &scene, loose_};
}

} // namespace septet::bullet
