#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <map>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::pixel {

/// Animates the entity's `Sprite`. It plays the clip that the entity's `AnimationRequest` asks for, or else `clip`.
///
/// If the entity has a `Facing`, `walk` means whichever fits best of the sheet's `walk_down`, `walk_up`, `walk_left`,
/// `walk_right`, `walk_side` and plain `walk`. Draw side and plain clips looking right; a missing side is the other
/// side mirrored. If the sheet lacks a clip, the animator tries the `ClipFallbacks`, then `clip`, then the sheet's
/// first clip.
struct Animator {
    std::string clip = "idle"; ///< The clip that plays while no other is asked for.
    float speed = 1;           ///< Multiplies the speed of playback. Zero holds the frame.
    bool mirror = true;        ///< Whether the animator sets `Sprite::flip_x` from the entity's `Facing`.

    /// The state of playback, which `AnimationSystem` writes.
    struct Playback {
        std::string clip{}; ///< The clip that is playing, after fallbacks and without its direction.
        int step = -1;      ///< An index into `Clip::frames`; -1 before the start.
        float seconds = 0;  ///< The time spent on that step.
        bool ended = false; ///< Whether a clip that does not loop has finished.
        bool left = false;  ///< Whether the entity last faced left, and not right.
        std::string once{}; ///< The clip given to `play_once`, until it ends.
        int once_priority = 0;

        void visit(IVisitor& v);
    } playing{};

    /// Plays a clip once from its start, with no need to ask again in each step. An `AnimationRequest` of a higher
    /// priority cuts the clip short. The call does nothing while an earlier `play_once` of a higher priority is
    /// playing. If the sheet has neither the clip nor a fallback, `ClipEnded` comes at once.
    void play_once(std::string_view name, int priority = 100);

    void visit(IVisitor& v);
};

/// Scene component: the clips that an `Animator` tries when a sheet lacks the clip that was asked for.
struct ClipFallbacks {
    /// For each clip's name, its substitutes in the order in which they are tried.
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

/// Event: a sprite's animation reached a frame that has an event, such as a footstep.
struct FrameEvent {
    EntityId entity{};
    std::string name{}; ///< From the cel's user data in Aseprite, or from the clip's `events`.

    void visit(IVisitor& v);
};

/// Event: a sprite's clip has finished. It comes for a clip that does not loop, and for a clip given to `play_once`,
/// also when a request cuts that clip short.
struct ClipEnded {
    EntityId entity{};
    std::string clip{}; ///< The name that was asked for.

    void visit(IVisitor& v);
};

/// Plays sprite animations, and emits FrameEvent and ClipEnded.
/// Animate: reads Facing and ClipFallbacks, reads and clears AnimationRequest, advances Animator, and writes Sprite's
/// frame and flip_x.
class AnimationSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::pixel
