#include <septet/bullet/queries.hpp>

#include "checks.hpp"
#include "world.hpp"

#include <algorithm>

namespace septet::bullet {
namespace {

auto passing(const Filter& filter) {
    return [&filter](const Mirror& mirror) {
        return (mirror.collider.layer & filter.mask) != 0 && mirror.id != filter.ignore &&
               !(filter.solids_only && mirror.role == Role::ghost);
    };
}

/// With their distances, nearest first.
void add_overlaps(const Scene& scene, World& world, const Volume& volume, const Filter& filter,
                  std::vector<std::pair<float, EntityId>>& entries) {
    const std::size_t first = entries.size();
    const Convex convex(volume);
    const btTransform at = Pose{center_of(volume), volume.rotation}.frame();
    world.search(scene, passing(filter)).overlaps(convex.shape(), at, [&](const Touch& touch) {
        entries.emplace_back(glm::distance(center_of(*scene.find(touch.mirror->id)), volume.center), touch.mirror->id);
    });
    std::sort(entries.begin() + static_cast<std::ptrdiff_t>(first), entries.end());
}

/// Scene component: a stack, since the function that `each_overlapping` calls may ask again.
struct OverlapStack {
    std::vector<std::pair<float, EntityId>> entries;
};

} // namespace

std::optional<CastHit> cast(const Scene& scene, const Ray3D& ray, const Filter& filter) {
    check("bullet::cast", "the ray's start", ray.from);
    check("bullet::cast", "the ray's end", ray.to);
    World* world = World::of(scene);
    if (world == nullptr) return std::nullopt;
    const auto touch = world->search(scene, passing(filter)).ray(ray.from, ray.to);
    if (!touch) return std::nullopt;
    return CastHit{touch->fraction, touch->point, touch->normal, touch->mirror->id};
}

std::optional<CastHit> cast(const Scene& scene, const Volume& volume, glm::vec3 motion, const Filter& filter) {
    check("bullet::cast", volume);
    check("bullet::cast", "the motion", motion);
    World* world = World::of(scene);
    if (world == nullptr) return std::nullopt;
    const Convex convex(volume);
    const btTransform from = Pose{center_of(volume), volume.rotation}.frame();
    const auto accept = passing(filter);
    const Search search = world->search(scene, accept);

    EntityId inside;
    search.overlaps(convex.shape(), from, [&](const Touch& touch) {
        inside = inside ? std::min(inside, touch.mirror->id) : touch.mirror->id;
    });
    if (inside) return CastHit{.point = volume.center, .entity = inside};
    const auto touch = search.sweep(convex.shape(), from, motion);
    if (!touch) return std::nullopt;
    return CastHit{touch->fraction, volume.center + motion * touch->fraction, touch->normal, touch->mirror->id};
}

void each_overlapping(Scene& scene, const Volume& volume, const Filter& filter, FunctionRef<void(Entity&)> fn) {
    check("bullet::each_overlapping", volume);
    World* world = World::of(scene);
    if (world == nullptr) return;
    auto& entries = scene.singleton<OverlapStack>().entries;
    const std::size_t first = entries.size();
    add_overlaps(scene, *world, volume, filter, entries);
    try {
        for (std::size_t i = first; i < entries.size(); ++i) {
            Entity* entity = scene.find(entries[i].second);
            if (entity != nullptr && !entity->terminated() && entity->has<Collider>()) fn(*entity);
        }
    } catch (...) {
        entries.resize(first);
        throw;
    }
    entries.resize(first);
}

void each_overlapping(const Scene& scene, const Volume& volume, const Filter& filter,
                      FunctionRef<void(const Entity&)> fn) {
    check("bullet::each_overlapping", volume);
    std::vector<std::pair<float, EntityId>> entries;
    if (World* world = World::of(scene)) add_overlaps(scene, *world, volume, filter, entries);
    for (const auto& [distance, id] : entries) {
        if (const Entity* entity = scene.find(id); !entity->terminated() && entity->has<Collider>()) fn(*entity);
    }
}

} // namespace septet::bullet
