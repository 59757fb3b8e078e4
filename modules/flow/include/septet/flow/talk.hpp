#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::flow {

/// Starts dialogue when a player uses the entity, or if the entity has a `Tripwire`, when a player enters its area. The
/// game is paused meanwhile.
struct Talker {
    std::string text{};    ///< What the entity says, as for `story::say`.
    std::string speaker{}; ///< The name of the speaker of `text`.
    /// A command or a script's function to run after `text`, with this entity as `self`.
    std::string dialogue{};

    void visit(IVisitor& v);
};

/// A trigger: when a player enters the entity's `maps::Area`, it sets a flag and starts the entity's `Talker`, if there
/// is one.
struct Tripwire {
    std::string flag{}; ///< The flag to set in the session's `Flags`. It may be empty.
    bool once = false;  ///< Whether the entity is then terminated, after any dialogue has ended.

    void visit(IVisitor& v);
};

/// Starts a Talker's dialogue on Used, and fires a Tripwire on AreaEntered. Also shows an item's `description` in a
/// dialogue box when the item is first gained. It has no passes.
class TalkSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// `Talker`, `Tripwire` and their system. It adds `story::StoryBundle`.
class TalkBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow
