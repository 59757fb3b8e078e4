#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::flow {

/// Talks when it is `Used`, or with a `Tripwire` when that is crossed. The game stands still meanwhile.
struct Talker {
    std::string text{};     ///< As for `story::say`.
    std::string speaker{};  ///< Of `text`.
    std::string dialogue{}; ///< A command or a script's function to run after it, with this entity as `self`.

    void visit(IVisitor& v);
};

/// Acts when a player comes into the entity's `maps::Area`.
struct Tripwire {
    std::string flag{}; ///< Set in `Flags`.
    bool once = false;  ///< The entity is then terminated, once it has had its say.

    void visit(IVisitor& v);
};

/// Hears Used and AreaEntered, and starts the dialogue. Also tells of an item with a `description` when it is first
/// gained. It has no passes.
class TalkSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Those, with `story::StoryBundle`.
class TalkBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::flow
