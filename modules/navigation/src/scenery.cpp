#include "scenery.hpp"

#include <septet/bullet/body.hpp>
#include <septet/bullet/character.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace septet::navigation {
namespace {

/// A solid that changes twice within so many seconds is moving, until it has been still for as long.
constexpr double seconds_to_rest = 0.5;
/// An obstacle's footprint is renewed when it has turned by about 6 degrees: the cosine of half that.
constexpr float same_rotation = 0.9986F;

glm::quat rotation_of(const Entity& entity) {
    const auto* orientation = entity.find<Orientation>();
    return orientation != nullptr ? orientation->rotation : Orientation{}.rotation;
}

} // namespace

bool Scenery::Record::has_shape(const bullet::Collider& other) const {
    if (other.shape != collider.shape || other.size != collider.size || other.offset != collider.offset ||
        other.parts != collider.parts || other.geometry.get() != geometries.back())
        return false;
    return std::equal(
        other.parts.begin(), other.parts.end(), geometries.begin(),
        [](const bullet::Volume& part, const bullet::Geometry* old) { return part.geometry.get() == old; });
}

void Scenery::Record::take(const Entity& entity) {
    id = entity.id();
    changed_at = entity.scene().time();
    position = entity.position;
    rotation = rotation_of(entity);
    collider = entity.get<bullet::Collider>();
    geometries.clear();
    for (const bullet::Volume& part : collider.parts) geometries.push_back(part.geometry.get());
    geometries.push_back(collider.geometry.get());
}

void Scenery::update(const Scene& scene) {
    using bullet::Collider;
    ++round_;
    arrivals_.clear();
    scene.each<const Collider, const bullet::Solid, Without<Obstacle>, Without<bullet::Body>,
               Without<bullet::Character>>([&](const Entity& entity, const Collider& collider, const bullet::Solid&) {
        if ((collider.layer & settings_.blocked_by) != 0) see_solid(entity, collider);
    });
    scene.each<const Collider, const Obstacle>([&](const Entity& entity, const Collider& collider, const Obstacle&) {
        if ((collider.layer & settings_.blocked_by) != 0) see_obstacle(entity, collider);
    });
    // The old level goes before the new one comes, since the two together may have too many tiles.
    forget_unseen();
    for (const Entity* entity : arrivals_) {
        if (mesh_.add_solid(entity->id().slot(), bullet::triangles_of(*entity))) continue;
        scene.warn_once(fmt::format(
            "entity {} \"{}\" is left out of the navigation mesh, which can cover {:.0f} metres "
            "square; make it smaller, or raise NavigationSettings.cell_size",
            entity->id().slot(), entity->name(), std::sqrt(float{TiledMesh::max_tiles}) * mesh_.tile_size()));
    }
    if (const std::optional<glm::vec2> at = mesh_.rebuild()) {
        scene.warn_once(fmt::format("the navigation mesh has a gap round x {:.0f}, z {:.0f}, where the ground is too "
                                    "intricate; give the scenery there simpler colliders",
                                    at->x, at->y));
    }
}

Scenery::Record& Scenery::record_of(const Entity& entity, bool obstacle) {
    const std::uint32_t slot = entity.id().slot();
    if (slot >= records_.size()) records_.resize(slot + std::size_t{1});
    Record& record = records_[slot];
    if (record.seen == 0) slots_.push_back(slot);
    if (record.id != entity.id() || record.obstacle != obstacle) {
        mesh_.remove(slot);
        record = {.obstacle = obstacle};
    }
    record.seen = round_;
    return record;
}

void Scenery::see_solid(const Entity& entity, const bullet::Collider& collider) {
    Record& record = record_of(entity, false);
    const bool rested = !record.id || entity.scene().time() - record.changed_at >= seconds_to_rest;
    if (!record.id || record.position != entity.position || record.rotation != rotation_of(entity) ||
        !record.has_shape(collider)) {
        mesh_.remove(entity.id().slot());
        record.take(entity);
        record.moving = true;
    }
    if (!record.moving || !rested) return;
    record.moving = false;
    arrivals_.push_back(&entity);
}

void Scenery::see_obstacle(const Entity& entity, const bullet::Collider& collider) {
    Record& record = record_of(entity, true);
    if (record.id && glm::distance(record.position, entity.position) <= settings_.cell_size &&
        std::abs(glm::dot(glm::normalize(record.rotation), glm::normalize(rotation_of(entity)))) >= same_rotation &&
        record.has_shape(collider))
        return;
    const Footprint footprint = Footprint::round(bullet::triangles_of(entity), rotation_of(entity), settings_);
    record.take(entity);
    mesh_.remove(entity.id().slot());
    mesh_.add_obstacle(entity.id().slot(), footprint);
}

void Scenery::forget_unseen() {
    std::erase_if(slots_, [&](std::uint32_t slot) {
        if (records_[slot].seen == round_) return false;
        mesh_.remove(slot);
        records_[slot] = {};
        return true;
    });
}

} // namespace septet::navigation
