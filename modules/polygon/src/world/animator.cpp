#include <septet/polygon/animator.hpp>

#include <septet/engine/assets/missing_clips.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/visual.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

/// So that thirty sixtieths of a second are a half, whichever way they round.
constexpr float clip_end_slack = 1e-4F;
constexpr std::size_t most_fading = 7;
constexpr std::string_view word_separators = "|_-.: ";

/// Whether `name` is the clip's, or its last word, in any letter case: exporters write "Armature|Walk" or "Robot_Walk".
bool clip_goes_by(std::string_view clip, std::string_view name) {
    if (name.size() < clip.size()) {
        if (word_separators.find(clip[clip.size() - name.size() - 1]) == std::string_view::npos) return false;
        clip.remove_prefix(clip.size() - name.size());
    }
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(clip, name, {}, lower, lower);
}

/// Of several that end so, the shortest: "Robot_Jump" before "Robot_Walk_Jump".
const Model::Clip* clip_going_by(const Model& model, std::string_view name) {
    if (const Model::Clip* whole = model.find_clip(name)) return whole;
    const Model::Clip* best = nullptr;
    for (const Model::Clip& clip : model.clips) {
        if (clip_goes_by(clip.name, name) && (!best || clip.name.size() < best->name.size())) best = &clip;
    }
    return best;
}

/// With "Walk" for "Armature|Walk", since that is what an animator asks for.
std::vector<std::string> clip_names(const Model& model) {
    std::vector<std::string> names;
    for (const Model::Clip& clip : model.clips) {
        names.push_back(clip.name.substr(clip.name.find_last_of(word_separators) + 1));
        names.push_back(clip.name);
    }
    return names;
}

/// One entity's step of animation.
class ClipPlayer {
public:
    ClipPlayer(Entity& entity, Animator3D& animator, const Model& model, const ClipRules& rules)
        : entity_(entity), animator_(animator), playing_(animator.playing), model_(model), rules_(rules) {}

    void advance(const AnimationRequest* request, float dt) {
        const Model::Clip* clip = choose(request);
        if (clip == nullptr) return;
        const bool loops = playing_.once.empty() && !held(wanted_) && !held(clip->name);
        if (std::exchange(playing_.restart, false) || playing_.now.clip != clip->name || (loops && playing_.ended)) {
            begin(*clip, loops);
        }
        playing_.now.loops = loops;

        playing_.stepped_in = entity_.scene().frame();
        playing_.stepped_by = animator_.speed > 0 ? dt * animator_.speed : 0;
        move_on(playing_.now, clip);
        for (Animator3D::Track& track : playing_.fading) move_on(track, model_.find_clip(track.clip));
        fade(dt);

        if (playing_.now.loops || playing_.ended || playing_.now.seconds + clip_end_slack < clip->seconds) return;
        playing_.ended = true;
        playing_.once.empty() ? entity_.scene().emit(ClipEnded3D{entity_.id(), std::string(wanted_)}) : end_once();
    }

private:
    const Model::Clip* find(std::string_view name) const {
        if (const Model::Clip* own = clip_going_by(model_, name)) return own;
        if (const auto others = rules_.fallbacks.find(name); others != rules_.fallbacks.end()) {
            for (const std::string& other : others->second) {
                if (const Model::Clip* clip = clip_going_by(model_, other)) return clip;
            }
        } else if (const Asset<Model>& asset = entity_.get<Visual>().model) {
            warn_of_missing_clip(entity_.scene(), asset.path(), name, [&] { return clip_names(model_); });
        }
        return nullptr;
    }

    /// Null only if the model has no clips.
    const Model::Clip* choose(const AnimationRequest* request) {
        const bool asked = request && !request->clip.empty();
        if (!playing_.once.empty()) {
            const Model::Clip* once = find(playing_.once);
            if (once && !(asked && request->priority > playing_.once_priority)) return once;
            playing_.restart = false;
            end_once();
        }
        if (const Model::Clip* clip = asked ? find(request->clip) : nullptr) {
            wanted_ = request->clip;
            return clip;
        }
        if (const Model::Clip* clip = find(animator_.clip)) {
            wanted_ = animator_.clip;
            return clip;
        }
        if (model_.clips.empty()) return nullptr;
        wanted_ = model_.clips.front().name;
        return &model_.clips.front();
    }

    bool held(std::string_view name) const {
        return std::ranges::any_of(rules_.held, [&](const std::string& each) { return clip_goes_by(name, each); });
    }

    void begin(const Model::Clip& clip, bool loops) {
        std::vector<Animator3D::Track>& fading = playing_.fading;
        playing_.ended = false;
        // A loop that has not yet faded out carries on, so that a request that flickers does not make it stutter.
        for (Animator3D::Track& track : fading) {
            if (loops && track.loops && track.clip == clip.name) return std::swap(track, playing_.now);
        }
        if (!playing_.now.clip.empty()) {
            fading.reserve(most_fading + 1);
            fading.push_back(playing_.now);
        }
        if (fading.size() > most_fading) fading.erase(std::ranges::min_element(fading, {}, &Animator3D::Track::weight));
        playing_.now.clip = clip.name;
        playing_.now.seconds = 0;
        playing_.now.weight = 0;
    }

    /// One that does not loop runs a step past its end, so that a picture between two steps finds it there too.
    void move_on(Animator3D::Track& track, const Model::Clip* clip) const {
        const float length = clip ? clip->seconds : 0;
        const float step = playing_.stepped_by;
        if (!track.loops) {
            if (track.seconds < length + step) track.seconds += step;
        } else {
            track.seconds = length > 0 ? std::fmod(track.seconds + step, length) : 0;
        }
    }

    /// The others share what is left in the proportions that they had, so a fade that is cut short does not jump.
    void fade(float dt) {
        float others = 0;
        for (const Animator3D::Track& track : playing_.fading) others += track.weight;
        float& weight = playing_.now.weight;
        weight = others > 0 && animator_.fade_seconds > 0 ? weight + dt / animator_.fade_seconds : 1;
        if (weight + clip_end_slack >= 1) {
            weight = 1;
            playing_.fading.clear();
        }
        for (Animator3D::Track& track : playing_.fading) track.weight *= (1 - weight) / others;
    }

    void end_once() {
        entity_.scene().emit(ClipEnded3D{entity_.id(), playing_.once});
        playing_.once.clear();
    }

    Entity& entity_;
    Animator3D& animator_;
    Animator3D::Playback& playing_;
    const Model& model_;
    const ClipRules& rules_;
    std::string_view wanted_;
};

} // namespace

void Animator3D::play_once(std::string_view name, int priority) {
    if (!playing.once.empty() && priority < playing.once_priority) return;
    playing.once = name;
    playing.once_priority = priority;
    playing.restart = true;
}

void Animator3D::Track::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("seconds", seconds, {.min = 0});
    v.field("weight", weight, {.min = 0, .max = 1});
    v.field("loops", loops);
}

void Animator3D::Playback::visit(IVisitor& v) {
    v.field("now", now);
    v.field("fading", fading);
    v.field("ended", ended);
    v.field("once", once);
    v.field("once_priority", once_priority);
    v.field("restart", restart);
}

void Animator3D::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("speed", speed, {.min = 0});
    v.field("fade_seconds", fade_seconds, {.min = 0, .tooltip = "The seconds that a cross-fade takes"});
    v.field("playing", playing);
}

void Morph::visit(IVisitor& v) {
    v.field("weights", weights);
}

void ClipRules::visit(IVisitor& v) {
    v.field("held", held);
    v.field("fallbacks", fallbacks);
}

void ClipEnded3D::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("clip", clip);
}

void Animation3DSystem::animate(Scene& scene) {
    static const Model no_model;
    const auto& rules = std::as_const(scene).singleton<ClipRules>();
    scene.each<Animator3D, const Visual>([&](Entity& entity, Animator3D& animator, const Visual& visual) {
        auto* request = entity.find<AnimationRequest>();
        // A shape that stands in for a model still ends what is played once, or a routine would wait for ever.
        ClipPlayer(entity, animator, visual.model ? *visual.model : no_model, rules).advance(request, scene.dt());
        if (request) {
            request->clip.clear();
            request->priority = 0;
        }
    });
}

} // namespace septet::polygon
