#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::topdown {

/// The systems for walking, swords, tools, terrain, rooms, dialogue and save points, with the bundles that they need.
/// It adds no prefab, item, screen or sound.
class TopDownMechanics final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

/// The preset for an adventure game: the mechanics, prefabs such as `topdown/enemy`, items and cues, with
/// `feedback::FeedbackBundle` and `flow::FlowBundle`. docs/topdown.md lists them.
class TopDownBundle final : public SystemBundle {
public:
    void add_systems(Scene& scene) override;
    void add_prefabs(Scene& scene) override;
};

} // namespace septet::topdown
