#pragma once

#include <septet/engine/scene/system.hpp>

#include <string>
#include <utility>

namespace septet::rpg {

/// All that `battle` needs to be played and seen, with `ui::UiBundle`. It lets the right mouse button `cancel`.
class RpgBundle final : public SystemBundle {
public:
    /// With no file there are a few built-in rules, for a `knight`, a `mage`, a `slime` and a `goblin`.
    explicit RpgBundle(std::string rules_file = {}) : rules_file_(std::move(rules_file)) {}

    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;

private:
    std::string rules_file_;
};

} // namespace septet::rpg
