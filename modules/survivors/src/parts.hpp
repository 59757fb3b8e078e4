#pragma once

#include <septet/combat/dying.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/motion/paths.hpp>
#include <septet/motion/queries.hpp>
#include <septet/motion/touch.hpp>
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
inline constexpr motion::Filter only_enemies{.mask = motion::layer::enemies};
/// With those that have passed in this step.
inline constexpr motion::Filter passing_enemies{.mask = motion::layer::enemies, .swept = true};
/// The most of any count in `WeaponStats`.
inline constexpr int most_of_a_count = 32;

/// Where the living survivors are.
class ChaseTargets {
public:
    explicit ChaseTargets(const Scene& scene) {
        scene.each<Survivor, Without<combat::Dying>>([&](const Entity& entity, const Survivor&) {
            if (count_ < points_.size() && !entity.terminated()) points_[count_++] = entity.position;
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

/// Scene component: the ways to the survivors, as `HuntSystem` last worked them out.
struct ChaseField {
    motion::FlowField field;
    float range = 0;
    std::vector<glm::ivec2> cells; ///< That the survivors were in.
    std::optional<std::uint64_t> built_in_frame;
};

Rules built_in_rules();
/// These two throw, with the nearest known name.
const Weapon& weapon_named(const Scene& scene, std::string_view name);
const Upgrade& upgrade_named(const Scene& scene, std::string_view name);

void add_survivors_prefabs(Scene& scene);
/// Fills `Rules` from the game's file, now and whenever that changes, and adds a prefab for each kind of enemy.
void load_rules(Scene& scene);
/// Throws if a wave names no prefab. It has to wait for the first step, since a game adds its own after the bundle.
void check_waves(const Scene& scene);

} // namespace septet::survivors
