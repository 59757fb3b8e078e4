#include <septet/polygon/animator.hpp>

#include "world/clip_names.hpp"
#include "world/poser.hpp"

#include <septet/engine/assets/missing_clips.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/field_check.hpp>
#include <septet/polygon/visual.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

/// So that thirty sixtieths of a second are a half, whichever way they round.
constexpr float clip_end_slack = 1e-4F;
constexpr std::size_t most_fading = 7;

/// One animator's step.
class ClipPlayer {
public:
    ClipPlayer(Entity& entity, Animator3D& animator, const Model& model, const ClipRules& rules)
        : entity_(entity), animator_(animator), playing_(animator.playing), model_(model), rules_(rules) {}

    /// Gives false if it has nothing to play. A layer does not fall back on the model's first clip.
    bool advance(const AnimationRequest* request, bool is_layer, float dt) {
        for (ClipBlend& blend : animator_.blends) update_parameter(blend, dt);
        const Source source = choose(request, is_layer);
        const Model::Clip* clip = source.clip;
        if (clip == nullptr) return false;
        const bool loops = source.blend != nullptr || (playing_.once.empty() && !held(wanted_) && !held(clip->name));
        if (std::exchange(playing_.restart, false) || !source.is_in(playing_.now) || (loops && playing_.ended)) {
            begin(source, loops);
        }
        playing_.now.loops = loops;
        if (source.blend != nullptr) mix_into(playing_.now, source);

        playing_.stepped_in = entity_.scene().frame();
        playing_.stepped_by = animator_.speed > 0 ? dt * animator_.speed : 0;
        const float from = playing_.now.seconds;
        const bool wrapped = move_on(playing_.now);
        for (Animator3D::Track& track : playing_.fading) move_on(track);
        fade(dt);
        if (playing_.ended) return true;

        playing_.ended = !loops && playing_.now.seconds + clip_end_slack >= clip->seconds;
        emit_events(*clip, from, wrapped);
        if (!playing_.ended) return true;
        playing_.once.empty() ? entity_.scene().emit(ClipEnded3D{entity_.id(), std::string(wanted_)}) : end_once();
        return true;
    }

private:
    /// A clip, or the two of a blend. It is nothing if `clip` is null.
    struct Source {
        const Model::Clip* clip = nullptr;
        const ClipBlend* blend = nullptr;
        const Model::Clip* other = nullptr;
        float other_share = 0;

        /// The name that a track knows the blend by. One with no name goes by its first clip.
        std::string_view blend_name() const {
            if (blend == nullptr) return {};
            return blend->name.empty() ? blend->points.front().clip : blend->name;
        }
        bool is_in(const Animator3D::Track& track) const {
            return track.blend == blend_name() && (blend != nullptr || track.clip == clip->name);
        }
    };

    void warn_of(std::string_view name) const {
        if (const Asset<Model>& asset = entity_.get<Visual>().model)
            warn_of_missing_clip(entity_.scene(), asset.path(), name, [&] { return clip_names(model_); });
    }

    const Model::Clip* find(std::string_view name) const {
        if (const Model::Clip* own = clip_going_by(model_, name)) return own;
        if (const auto others = rules_.fallbacks.find(name); others != rules_.fallbacks.end()) {
            for (const std::string& other : others->second) {
                if (const Model::Clip* clip = clip_going_by(model_, other)) return clip;
            }
        } else {
            warn_of(name);
        }
        return nullptr;
    }

    void update_parameter(ClipBlend& blend, float dt) const {
        const FieldCheck its{&entity_, "ClipBlend"};
        constexpr float largest = 1e30F;
        its.magnitude("parameter", blend.parameter, largest);
        for (const ClipBlend::Point& point : blend.points) its.magnitude("points.at", point.at, largest);
        if (!blend.by_speed || !(dt > 0)) return;
        const glm::vec3 way = entity_.position - entity_.previous_position();
        const float share = animator_.fade_seconds > 0 ? 1 - std::exp(-dt / animator_.fade_seconds) : 1;
        blend.parameter = glm::mix(blend.parameter, glm::length(glm::vec2(way.x, way.z)) / dt, share);
    }

    /// The points on either side of the parameter, of those whose clips the model has.
    Source mix_of(const ClipBlend& blend) const {
        struct End {
            const Model::Clip* clip = nullptr;
            float distance = 0;
        };
        End below;
        End above;
        for (const ClipBlend::Point& point : blend.points) {
            const End end{find(point.clip), std::abs(point.at - blend.parameter)};
            End& side = point.at <= blend.parameter ? below : above;
            if (end.clip != nullptr && (side.clip == nullptr || end.distance < side.distance)) side = end;
        }
        if (below.clip == nullptr || above.clip == nullptr) {
            const Model::Clip* only = below.clip != nullptr ? below.clip : above.clip;
            return {only, &blend, only};
        }
        const auto [near, far] = below.distance <= above.distance ? std::pair(below, above) : std::pair(above, below);
        return {near.clip, &blend, far.clip, near.distance / (near.distance + far.distance)};
    }

    /// It becomes the name that is wanted.
    Source source_named(std::string_view name) {
        wanted_ = name;
        for (const ClipBlend& blend : animator_.blends) {
            const auto is_named = [&](const ClipBlend::Point& point) { return clip_goes_by(point.clip, name); };
            if (blend.name == name || std::ranges::any_of(blend.points, is_named)) return mix_of(blend);
        }
        return {find(name)};
    }

    Source choose(const AnimationRequest* request, bool is_layer) {
        const bool asked = request && !request->clip.empty();
        if (!playing_.once.empty()) {
            const Model::Clip* once = find(playing_.once);
            if (once && !(asked && request->priority > playing_.once_priority)) return {once};
            playing_.restart = false;
            end_once();
        }
        if (const Source source = asked ? source_named(request->clip) : Source{}; source.clip) return source;
        if (is_layer && animator_.clip.empty()) return {};
        if (const Source source = source_named(animator_.clip); source.clip) return source;
        if (is_layer || model_.clips.empty()) return {};
        wanted_ = model_.clips.front().name;
        return {&model_.clips.front()};
    }

    bool held(std::string_view name) const {
        return std::ranges::any_of(rules_.held, [&](const std::string& each) { return clip_goes_by(name, each); });
    }

    void begin(const Source& source, bool loops) {
        std::vector<Animator3D::Track>& fading = playing_.fading;
        playing_.ended = false;
        // A loop that has not yet faded out carries on, so that a request that flickers does not make it stutter.
        for (Animator3D::Track& track : fading) {
            if (loops && track.loops && source.is_in(track)) return std::swap(track, playing_.now);
        }
        if (!playing_.now.clip.empty()) {
            fading.reserve(most_fading + 1);
            fading.push_back(playing_.now);
        }
        if (fading.size() > most_fading) fading.erase(std::ranges::min_element(fading, {}, &Animator3D::Track::weight));
        Animator3D::Track& now = playing_.now;
        now.clip = source.clip->name;
        now.blend = source.blend_name();
        now.other.clear();
        now.seconds = now.weight = now.other_share = now.phase = 0;
    }

    static void mix_into(Animator3D::Track& track, const Source& source) {
        track.clip = source.clip->name;
        track.seconds = track.phase * source.clip->seconds;
        track.other = source.other->name;
        track.other_share = source.other_share;
    }

    /// Gives whether it has looped. One that does not loop runs a step past its end, so that a picture between two
    /// steps finds it there too.
    bool move_on(Animator3D::Track& track) const {
        const Model::Clip* clip = model_.find_clip(track.clip);
        const float length = clip ? clip->seconds : 0;
        const float step = playing_.stepped_by;
        if (!track.blend.empty()) {
            const float phase = track.phase + step * cycles_a_second(model_, track);
            track.phase = glm::fract(phase);
            track.seconds = track.phase * length;
            return phase >= 1;
        }
        if (!track.loops) {
            if (track.seconds < length + step) track.seconds += step;
            return false;
        }
        const float seconds = track.seconds + step;
        track.seconds = length > 0 ? std::fmod(seconds, length) : 0;
        return length > 0 && seconds >= length;
    }

    /// Those from `from` up to but not including where the clip now is.
    void emit_events(const Model::Clip& clip, float from, bool wrapped) const {
        for (const ClipEvent3D& event : animator_.events) {
            const Model::Clip* its = clip_going_by(model_, event.clip);
            if (its == nullptr) warn_of(event.clip);
            if (its != &clip) continue;
            const bool after_start = event.seconds >= from;
            const bool before_end = event.seconds < playing_.now.seconds || playing_.ended;
            if (wrapped ? after_start || before_end : after_start && before_end)
                entity_.scene().emit(FrameEvent3D{entity_.id(), event.name});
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

const Model& model_or_none(const Visual& visual) {
    // A shape that stands in for a model still ends what is played once, or a routine would wait for ever.
    static const Model none;
    return visual.model ? *visual.model : none;
}

void advance_layer(Entity& entity, AnimationLayer& layer, const Visual& visual, const ClipRules& rules) {
    FieldCheck{&entity, "AnimationLayer"}.range("weight", layer.weight, 0, 1);
    if (visual.model && !layer.bone.empty()) required_node(visual.model, layer.bone);
    const float dt = entity.scene().dt();
    Animator3D& animator = layer.animator;
    const bool plays = ClipPlayer(entity, animator, model_or_none(visual), rules).advance(nullptr, true, dt);
    layer.faded_in =
        approach(layer.faded_in, plays ? 1.0F : 0.0F, animator.fade_seconds > 0 ? dt / animator.fade_seconds : 1);
    if (plays || layer.faded_in > 0) return;
    animator.playing.now.clip.clear();
    animator.playing.now.blend.clear();
    animator.playing.fading.clear();
}

} // namespace

void Animator3D::play_once(std::string_view name, int priority) {
    if (!playing.once.empty() && priority < playing.once_priority) return;
    playing.once = name;
    playing.once_priority = priority;
    playing.restart = true;
}

ClipBlend& Animator3D::blend(std::string_view name) {
    if (const auto found = std::ranges::find(blends, name, &ClipBlend::name); found != blends.end()) return *found;
    std::vector<std::string> names;
    names.reserve(blends.size());
    for (const ClipBlend& each : blends) names.push_back(each.name);
    throw Error(fmt::format("Animator3D: no blend \"{}\"{}", name, did_you_mean(name, names)));
}

void Animation3DSystem::animate(Scene& scene) {
    const auto& rules = std::as_const(scene).singleton<ClipRules>();
    scene.each<Animator3D, const Visual>([&](Entity& entity, Animator3D& animator, const Visual& visual) {
        auto* request = entity.find<AnimationRequest>();
        ClipPlayer(entity, animator, model_or_none(visual), rules).advance(request, false, scene.dt());
        if (request) {
            request->clip.clear();
            request->priority = 0;
        }
    });
    scene.each<AnimationLayer, const Visual>([&](Entity& entity, AnimationLayer& layer, const Visual& visual) {
        advance_layer(entity, layer, visual, rules);
    });
}

} // namespace septet::polygon
