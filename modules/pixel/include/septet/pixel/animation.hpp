#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <map>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::pixel {

/// Plays clips on the entity's `Sprite`: the one that its `AnimationRequest` asks for, or else `clip`.
///
/// With a `Facing`, `walk` is the sheet's `walk_down`, `walk_up`, `walk_left`, `walk_right`, `walk_side` or plain
/// `walk`, whichever fits best. Side and plain clips are drawn looking right, and a missing side is the other one
/// mirrored. A name that the sheet lacks gives way to its `ClipFallbacks`, then `clip`, then the sheet's first clip.
struct Animator {
    std::string clip = "idle"; ///< Plays while nothing is asked for.
    float speed = 1;           ///< Zero holds the frame.
    bool mirror = true;        ///< Whether `Facing` sets `Sprite::flip_x`.

    /// What `AnimationSystem` keeps from step to step.
    struct Playback {
        std::string clip{}; ///< The name that is playing, after fallbacks and without its direction.
        int step = -1;      ///< An index into `Clip::frames`; -1 before the start.
        float seconds = 0;  ///< Spent on that step.
        bool ended = false; ///< A clip that does not loop is on its last frame for good.
        bool left = false;  ///< The side that it last faced.
        std::string once{}; ///< Given to `play_once` and not yet over.
        int once_priority = 0;

        void visit(IVisitor& v);
    } playing{};

    /// Plays a clip through once from its start, with no need to ask in each step. A request of a higher priority cuts
    /// it short. If the sheet has neither it nor a fallback, `ClipEnded` comes at once.
    void play_once(std::string_view name, int priority = 100);

    void visit(IVisitor& v);
};

/// Scene component: what to try, in order, for a clip that a sheet lacks.
struct ClipFallbacks {
    std::map<std::string, std::vector<std::string>, std::less<>> clips{{"walk", {"run", "move", "fly"}},
                                                                       {"run", {"walk", "move", "fly"}},
                                                                       {"jump", {"fall"}},
                                                                       {"fall", {"jump"}},
                                                                       {"climb", {"walk", "run"}},
                                                                       {"swim", {"walk", "run"}},
                                                                       {"push", {"walk", "run"}},
                                                                       {"dash", {"run", "walk"}},
                                                                       {"hurt", {"hit"}},
                                                                       {"die", {"death", "dead", "hurt"}}};

    void visit(IVisitor& v);
};

/// Event: a clip reached a step that has a `ClipEvent`.
struct FrameEvent {
    EntityId entity{};
    std::string name{};

    void visit(IVisitor& v);
};

/// Event: a clip that does not loop, or one given to `play_once`, has shown its last frame for its whole time.
/// One given to `play_once` also ends when a request cuts it short.
struct ClipEnded {
    EntityId entity{};
    std::string clip{}; ///< The name that was asked for.

    void visit(IVisitor& v);
};

/// Animate: takes AnimationRequest, reads Facing, advances Animator, writes Sprite's frame and flip_x.
class AnimationSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::pixel
