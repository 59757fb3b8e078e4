#pragma once

#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <map>
#include <vector>

namespace septet {
class IVisitor;
}

namespace septet::polygon {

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

    /// Plays a clip through once from its start, with no need to ask in each step. A request of a higher priority cuts
    /// it short. If the model has neither it nor a fallback, `ClipEnded3D` comes at once.
    void play_once(std::string_view name, int priority = 100);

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

/// Animate: takes AnimationRequest, reads Visual's model, advances Animator3D. Poses are worked out only to be drawn.
class Animation3DSystem final : public ISystem {
public:
    void animate(Scene& scene) override;
};

} // namespace septet::polygon
