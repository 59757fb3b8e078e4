#pragma once

#include <septet/combat/dying.hpp>
#include <septet/combat/shots.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/paths.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/touch.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/rules.hpp>
#include <septet/survivors/survivor.hpp>

#include <array>
#include <cmath>
#include <numbers>

// What the module's sources share.
namespace septet::survivors {

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;
inline constexpr std::string_view rules_file = "survivors.json";
/// What stops those who walk.
inline constexpr motion::Layers walker_blocked_by = motion::layer::any | motion::layer::water | motion::layer::pits;
inline constexpr glm::vec2 walker_size{10, 10};
/// The item that food is made of: each heals one point.
inline constexpr std::string_view health_item = "health";
/// The most of any count in `WeaponStats`.
inline constexpr int most_of_a_count = 32;

/// Calls `fn(entity)` for each living `Player` and `Survivor` that is not itself one of the horde.
template <class SomeScene, class Fn> void each_hunted(SomeScene& scene, Fn fn) {
    const auto visit = [&](auto& entity, auto&) {
        if (!entity.terminated()) fn(entity);
    };
    scene.template each<const Player, Without<combat::Dying>, Without<Hunter>>(visit);
    scene.template each<const Survivor, Without<combat::Dying>, Without<Player>>(visit);
}

/// Where those are, in 2D.
class ChaseTargets {
public:
    explicit ChaseTargets(const Scene& scene) {
        each_hunted(scene, [&](const Entity& entity) {
            if (count_ < points_.size()) points_[count_++] = entity.position;
        });
    }

    std::span<const glm::vec2> points() const { return std::span(points_).first(count_); }
    bool empty() const { return count_ == 0; }
    /// From a point to the nearest. There must be one.
    glm::vec2 gap_from(glm::vec2 from) const {
        glm::vec2 best = points_[0] - from;
        for (std::size_t i = 1; i < count_; ++i) {
            const glm::vec2 gap = points_[i] - from;
            if (glm::dot(gap, gap) < glm::dot(best, best)) best = gap;
        }
        return best;
    }

private:
    std::array<glm::vec2, max_players> points_{};
    std::size_t count_ = 0;
};

/// Scene component: the ways to those who are hunted.
struct ChaseField {
    motion::FlowField field;
    float range = 0;
    std::vector<glm::ivec2> cells; ///< That they were in.
    std::optional<std::uint64_t> built_in_frame;
};

/// Builds it again if that is due.
const ChaseField& renew_chase_field(Scene& scene);

inline bool is_blast(const Weapon& weapon) {
    return weapon.form == WeaponForm::pulse || weapon.form == WeaponForm::strike;
}
/// A shot's hitbox.
inline Rect shot_area(float radius) {
    return Circle{{}, radius}.bounds();
}
combat::Orbit orbit_of(const WeaponStats& stats, glm::vec2 from_center);
/// So that a blade hits an enemy once each time round.
float seconds_between_cuts(const combat::Orbit& orbit);

Rules built_in_rules();
/// These two throw, with the nearest known name.
const Weapon& weapon_named(const Scene& scene, std::string_view name);
const Upgrade& upgrade_named(const Scene& scene, std::string_view name);

void make_shot(Entity& entity);
void make_gem(Entity& entity);
void make_food(Entity& entity);
/// Spawns the preset's prefab. A scene with only the mechanics has none, and gets an entity that `make` fills.
Entity* spawn_part(Scene& scene, std::string_view prefab, void (*make)(Entity&), glm::vec3 position);

void add_old_names(Scene& scene);
void add_mechanics_cues(Scene& scene);
void add_preset_cues(Scene& scene);
void add_survivors_prefabs(Scene& scene);
/// Adds a prefab for each kind of enemy in the `Rules`, now and whenever those are loaded again.
void add_enemy_kinds(Scene& scene);
/// Fills `Rules` from the game's file, now and whenever that changes.
void load_rules(Scene& scene);
/// Throws if a wave names no prefab. It has to wait for the first step, since a game adds its own after the bundle.
void check_waves(const Scene& scene);

} // namespace septet::survivors
