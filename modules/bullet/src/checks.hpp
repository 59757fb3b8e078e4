#pragma once

#include "convert.hpp"

#include <septet/bullet.hpp>
#include <septet/engine/space/space.hpp>

// All that is refused before Bullet sees it. Each throws an Error that names the entity, the field and its range.
namespace septet::bullet {

inline constexpr float max_coordinate = 1e9F;
inline constexpr float min_length = 0.001F;
inline constexpr float max_length = 10'000;
inline constexpr float max_speed = 1e5F;

/// Whether no part is further from zero than `most`, or is not a number.
inline bool within(glm::vec3 v, float most) {
    return std::abs(v.x) <= most && std::abs(v.y) <= most && std::abs(v.z) <= most;
}
bool is_sound(const Pose& pose);

/// Refuses an entity that motion would move too. This module does not link motion, so it goes by registered names.
void refuse_2d_bodies(Scene& scene);

void check(const Entity& entity, const Pose& pose);
void check(const Entity& entity, const Collider& collider);
void check(const Entity& entity, const Body& body);
void check(const Entity& entity, const Character& character);
void check(const Entity& entity, const Vehicle& vehicle);
void check(const Entity& entity, const Intent& intent);
void check(const Entity& entity, const Joint& joint);
void check(const BulletSettings& settings);
/// For queries, whose name is given.
void check(std::string_view query, const Volume& volume);
void check(std::string_view query, std::string_view name, glm::vec3 point);

} // namespace septet::bullet
