#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <map>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::polygon {

/// A 1D blend space: looping clips placed along a line, such as idle, walk and run by speed. The two clips on either
/// side of `parameter` are mixed, and stay in step with each other. The blend plays when its `name`, or the name of any
/// of its clips, is requested.
struct ClipBlend {
    /// One clip of a `ClipBlend`, and its place on the line.
    struct Point {
        std::string clip{};
        float at = 0; ///< The `parameter` at which this clip plays alone.

        void visit(IVisitor& v);
    };

    std::string name{};
    std::vector<Point> points{}; ///< The clips, in any order.
    float parameter = 0;         ///< The current place on the line.
    /// If set, `parameter` follows the entity's speed along x and z, in metres a second, smoothed over the animator's
    /// `fade_seconds`.
    bool by_speed = false;

    void visit(IVisitor& v);
};

/// A moment in a clip at which a `FrameEvent3D` is emitted, as for a footstep or a hit.
struct ClipEvent3D {
    std::string clip{};
    float seconds = 0;  ///< From the start of the clip. A time beyond the end counts as the end.
    std::string name{}; ///< The `name` that the event carries.

    void visit(IVisitor& v);
};

/// Plays the animation clips of the model in the entity's `Visual`, with a cross-fade at each change. It plays the clip
/// that the entity's `AnimationRequest` asks for, or else `clip`. The system keeps its state in `playing`.
///
/// A name matches in any letter case, and also matches a clip's last word, as in "Armature|Walk". If the model lacks a
/// clip, the animator tries its fallbacks in `ClipRules`, then `clip`, then the model's first clip. A clip loops unless
/// it is in `ClipRules::held`.
struct Animator3D {
    std::string clip = "idle";  ///< The clip that plays while no other is requested.
    float speed = 1;            ///< Multiplies the playback speed. Zero holds the pose.
    float fade_seconds = 0.15F; ///< The length of a cross-fade.

    /// A clip that is playing, and how far it has got. Written by the system.
    struct Track {
        std::string clip{}; ///< The clip's name in the model.
        float seconds = 0;  ///< The time into the clip.
        float weight = 1;   ///< The track's share of the pose. The shares add up to one.
        bool loops = true;

        // For a `ClipBlend`. `clip` is then whichever of the two mixed clips has the greater share.

        std::string blend{};   ///< The name of the `ClipBlend` that is playing, if any.
        std::string other{};   ///< The blend's clip with the lesser share.
        float other_share = 0; ///< The share of `other` in the blend.
        float phase = 0;       ///< How far through their cycles both clips of the blend are, from 0 to 1.

        void visit(IVisitor& v);
    };

    /// The state that `Animation3DSystem` keeps for an animator from step to step.
    struct Playback {
        Track now{};                 ///< The current track.
        std::vector<Track> fading{}; ///< The tracks that are fading out; seven at most.
        bool ended = false;          ///< A clip that does not loop has reached its end.
        std::string once{};          ///< The clip that was given to `play_once`, until it ends.
        int once_priority = 0;       ///< The priority that was given to `play_once`.
        bool restart = false;        ///< The clip starts again in the next step.
        /// The step that last advanced the animator. It and `stepped_by`, in seconds, serve to draw between two steps.
        std::uint64_t stepped_in = 0;
        float stepped_by = 0;

        void visit(IVisitor& v);
    } playing{};

    std::vector<ClipBlend> blends{};   ///< Blend spaces, such as idle, walk and run by speed.
    std::vector<ClipEvent3D> events{}; ///< The moments in clips at which a `FrameEvent3D` is emitted.

    /// Throws if none of `blends` has that name.
    ClipBlend& blend(std::string_view name);
    /// Plays a clip once from its start, with no need to request it in each step. A request of a higher priority cuts
    /// it short. The call is ignored while an earlier call of a higher priority is still playing. If the model has
    /// neither the clip nor a fallback, `ClipEnded3D` is emitted in the next Animate pass.
    void play_once(std::string_view name, int priority = 100);

    void visit(IVisitor& v);
};

/// A second animation layer: plays other clips on a part of the model, such as the upper body, over the clips of the
/// entity's `Animator3D`.
struct AnimationLayer {
    /// The layer moves this node and all nodes below it. Empty is the whole model. A name that the model lacks is an
    /// error.
    std::string bone{};
    float weight = 1; ///< The layer's share of the pose of those nodes.
    /// The layer's own animator, with its own speed, blends and events. It ignores `AnimationRequest`. Set its `clip`
    /// to hold a pose, such as aiming. The layer fades out while there is no clip to play.
    Animator3D animator{.clip = ""};
    float faded_in = 0; ///< Written by the system: how far the layer has faded in.

    void visit(IVisitor& v);
};

/// Sets the weights of the morph targets (blend shapes) in the entity's model, overriding those of any clip.
struct Morph {
    std::vector<float> weights{}; ///< One weight for each morph target, from the first target on.

    void visit(IVisitor& v);
};

/// Scene component: which 3D animation clips do not loop, and the `fallbacks` to try, in order, for a clip that a model
/// lacks. A glTF file says neither.
struct ClipRules {
    /// The clips that stop at their end and stay there. All others loop.
    std::vector<std::string> held{"die", "death", "dead", "jump"};
    /// For each name, the clips to try, in order, if a model lacks that clip.
    std::map<std::string, std::vector<std::string>, std::less<>> fallbacks{{"walk", {"walking", "run", "move", "fly"}},
                                                                           {"run", {"running", "walk", "move", "fly"}},
                                                                           {"jump", {"fall"}},
                                                                           {"fall", {"jump"}},
                                                                           {"hurt", {"hit"}},
                                                                           {"die", {"death", "dead"}}};

    void visit(IVisitor& v);
};

/// Event: a 3D animation clip that does not loop has reached its end. That is a clip in `ClipRules::held`, or a clip
/// given to `play_once`, which also ends when a request cuts it short.
struct ClipEnded3D {
    EntityId entity{};
    std::string clip{}; ///< The name that was requested.

    void visit(IVisitor& v);
};

/// Event: a 3D animation clip has passed one of its animator's `events`. A clip that is fading out emits none, and
/// neither does the clip with the lesser share of a blend.
struct FrameEvent3D {
    EntityId entity{};
    std::string name{};

    void visit(IVisitor& v);
};

/// Advances 3D animation. A pose is computed only when it is drawn or asked for. Throws if a model lacks a layer's
/// bone.
/// Animate: reads ClipRules and Visual's model; reads and clears AnimationRequest; writes Animator3D and
/// AnimationLayer; emits ClipEnded3D and FrameEvent3D.
class Animation3DSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::polygon
