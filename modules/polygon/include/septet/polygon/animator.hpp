#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <map>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::polygon {

/// Looping clips along a line, such as idle, walk and run by speed. The two on either side of `parameter` are mixed,
/// and keep in step with each other. It plays when its `name`, or that of any of its clips, is asked for.
struct ClipBlend {
    struct Point {
        std::string clip{};
        float at = 0; ///< The `parameter` at which this clip plays alone.

        void visit(IVisitor& v);
    };

    std::string name{};
    std::vector<Point> points{}; ///< In any order.
    float parameter = 0;
    /// `parameter` is kept at the entity's speed along x and z, in metres a second, smoothed over `fade_seconds`.
    bool by_speed = false;

    void visit(IVisitor& v);
};

/// A moment of a clip at which a `FrameEvent3D` is emitted, as for a footstep or a blow.
struct ClipEvent3D {
    std::string clip{};
    float seconds = 0; ///< From the clip's start. A time beyond its end is its end.
    std::string name{};

    void visit(IVisitor& v);
};

/// Plays the clips of the entity's `Visual`: the one that its `AnimationRequest` asks for, or else `clip`. Each change
/// is a cross-fade.
///
/// A name matches in any letter case, and also a clip's last word, as in "Armature|Walk". One that the model lacks
/// gives way to its fallbacks in `ClipRules`, then `clip`, then the model's first clip. A clip loops, unless
/// `ClipRules` holds it.
struct Animator3D {
    std::string clip = "idle";  ///< Plays while nothing is asked for.
    float speed = 1;            ///< Zero holds the pose.
    float fade_seconds = 0.15F; ///< The seconds that a cross-fade takes.

    /// A clip and how far it has got.
    struct Track {
        std::string clip{}; ///< As the model names it.
        float seconds = 0;
        float weight = 1; ///< Its share of the pose. The shares add up to one.
        bool loops = true;

        // Of a `ClipBlend`, of whose two clips `clip` has the greater share.

        std::string blend{};
        std::string other{};
        float other_share = 0;
        float phase = 0; ///< How far both clips have got, from 0 to 1.

        void visit(IVisitor& v);
    };

    /// What `Animation3DSystem` keeps from step to step.
    struct Playback {
        Track now{};
        std::vector<Track> fading{}; ///< Those that it is leaving; seven at most.
        bool ended = false;          ///< A clip that does not loop is at its end for good.
        std::string once{};          ///< Given to `play_once` and not yet over.
        int once_priority = 0;
        bool restart = false;
        /// The step that last moved it on, and by how many seconds: for drawing between two steps.
        std::uint64_t stepped_in = 0;
        float stepped_by = 0;

        void visit(IVisitor& v);
    } playing{};

    std::vector<ClipBlend> blends{};
    std::vector<ClipEvent3D> events{};

    /// Throws if none of `blends` has that name.
    ClipBlend& blend(std::string_view name);
    /// Plays a clip through once from its start, with no need to ask in each step. A request of a higher priority cuts
    /// it short. If the model has neither it nor a fallback, `ClipEnded3D` comes at once.
    void play_once(std::string_view name, int priority = 100);

    void visit(IVisitor& v);
};

/// Plays other clips on a part of the model, such as the upper body, over those of the entity's `Animator3D`.
struct AnimationLayer {
    std::string bone{}; ///< The layer has this node and all below it. Empty is the whole model.
    float weight = 1;   ///< Its share of those nodes' pose, from 0 to 1.
    /// It takes no `AnimationRequest`. While it has no clip to play, the layer fades out.
    Animator3D animator{.clip = ""};
    float faded_in = 0; ///< Kept by `Animation3DSystem`, from 0 to 1.

    void visit(IVisitor& v);
};

/// Sets the weights of the morph targets in the entity's model, from the first on, over those of any clip.
struct Morph {
    std::vector<float> weights{};

    void visit(IVisitor& v);
};

/// Scene component: what a glTF file does not say about its clips.
struct ClipRules {
    /// These stop at their end and stay there. All others loop.
    std::vector<std::string> held{"die", "death", "dead", "jump"};
    /// What to try, in order, for a clip that a model lacks.
    std::map<std::string, std::vector<std::string>, std::less<>> fallbacks{{"walk", {"walking", "run", "move", "fly"}},
                                                                           {"run", {"running", "walk", "move", "fly"}},
                                                                           {"jump", {"fall"}},
                                                                           {"fall", {"jump"}},
                                                                           {"hurt", {"hit"}},
                                                                           {"die", {"death", "dead"}}};

    void visit(IVisitor& v);
};

/// Event: a clip that is held, or one given to `play_once`, has reached its end. One given to `play_once` also ends
/// when a request cuts it short.
struct ClipEnded3D {
    EntityId entity{};
    std::string clip{}; ///< The name that was asked for.

    void visit(IVisitor& v);
};

/// Event: a clip has passed one of its animator's `events`. A clip that is fading out emits none, and neither does the
/// lesser clip of a blend.
struct FrameEvent3D {
    EntityId entity{};
    std::string name{};

    void visit(IVisitor& v);
};

/// Animate: takes AnimationRequest, reads Visual's model, advances Animator3D and AnimationLayer, emits ClipEnded3D and
/// FrameEvent3D. A pose is worked out only when it is drawn or asked for. Throws if a model lacks a layer's bone.
class Animation3DSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::polygon
