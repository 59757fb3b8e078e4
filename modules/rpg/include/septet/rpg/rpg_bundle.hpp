#pragma once

#include <septet/engine/scene/system.hpp>

#include <string>
#include <utility>

namespace septet::rpg {

/// The battle rules, the menu of orders, encounters, and the health that a hero shares with its party member, with
/// `ui::UiBundle` and `flow::HeroBundle`. It draws no battle.
class RpgMechanics final : public SystemBundle {
public:
    /// With no file there are a few built-in rules, for a `knight`, a `mage`, a `slime` and a `goblin`.
    explicit RpgMechanics(std::string rules_file = {}) : rules_file_(std::move(rules_file)) {}

    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;

private:
    std::string rules_file_;
};

/// The preset: `RpgMechanics`, the systems that show a battle, cues, the pause menu with the equipment menu, shops, and
/// the prefabs `rpg/encounter`, `rpg/encounter_area` and `rpg/shop`. It binds the right mouse button to `cancel`.
class RpgBundle final : public SystemBundle {
public:
    explicit RpgBundle(std::string rules_file = {}) : rules_file_(std::move(rules_file)) {}

    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;

private:
    std::string rules_file_;
};

} // namespace septet::rpg
