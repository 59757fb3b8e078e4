#include <septet/pixel/animation.hpp>

#include <septet/engine/assets/missing_clips.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/pixel/sprite.hpp>

#include <algorithm>

namespace septet::pixel {
namespace {

/// So that six sixtieths of a second are a tenth, whichever way they round.
constexpr float time_slack = 1e-4F;
/// However high the speed or short the frames.
constexpr int most_steps_at_once = 256;

struct NamedChoice : ClipChoice {
    std::string_view name;
};

/// With `walk` for `walk_down`, since that is what an animator asks for.
std::vector<std::string> clip_names(const Sheet& sheet) {
    std::vector<std::string> names;
    for (const Clip& clip : sheet.clips()) {
        std::string stem = clip.name.substr(0, clip.name.find_last_of("_ -"));
        if (sheet.choose_clip(stem, {0, 1}).clip) names.push_back(std::move(stem));
        names.push_back(clip.name);
    }
    return names;
}

/// One entity's step of animation.
class Playhead {
public:
    Playhead(Entity& entity, Animator& animator, const Asset<Sheet>& sheet, const ClipFallbacks& fallbacks)
        : entity_(entity),
          animator_(animator),
          playing_(animator.playing),
          asset_(sheet),
          sheet_(*sheet),
          fallbacks_(fallbacks) {}

    void advance(Sprite& sprite, const AnimationRequest* request, float dt) {
        const auto* facing = entity_.find<Facing>();
        const NamedChoice choice = choose(request, heading(facing));
        const Clip& clip = *choice.clip;
        if (playing_.step < 0 || playing_.clip != choice.name) {
            playing_.clip = choice.name;
            playing_.seconds = 0;
            playing_.ended = false;
            enter(clip, 0);
        } else {
            // Another direction, or a reloaded sheet, may have fewer frames.
            const int length = static_cast<int>(clip.frames.size());
            playing_.step = clip.loop ? playing_.step % length : std::min(playing_.step, length - 1);
            if (!playing_.ended) pass_time(clip, dt * std::max(animator_.speed, 0.0F));
        }
        sprite.frame = clip.frames[static_cast<std::size_t>(playing_.step)];
        if (facing && animator_.mirror) sprite.flip_x = choice.mirrored;
        if (playing_.ended && !playing_.once.empty()) end_once();
    }

private:
    /// Facing straight up or down keeps the side that it last faced.
    glm::vec2 heading(const Facing* facing) {
        constexpr float barely = 0.01F;
        if (!facing) return {0, 1};
        if (glm::abs(facing->direction.x) > barely) {
            playing_.left = facing->direction.x < 0;
            return facing->direction;
        }
        return {playing_.left ? -barely : barely, facing->direction.y};
    }

    NamedChoice choose_or_fall_back(std::string_view name, glm::vec2 facing) const {
        if (const ClipChoice own = sheet_.choose_clip(name, facing); own.clip) return {own, name};
        const auto others = fallbacks_.clips.find(name);
        if (others == fallbacks_.clips.end()) {
            warn_of_missing_clip(entity_.scene(), asset_.path(), name, [&] { return clip_names(sheet_); });
            return {};
        }
        for (const std::string& other : others->second) {
            if (const ClipChoice choice = sheet_.choose_clip(other, facing); choice.clip) return {choice, other};
        }
        return {};
    }

    NamedChoice choose(const AnimationRequest* request, glm::vec2 facing) {
        const bool asked = request && !request->clip.empty();
        if (!playing_.once.empty()) {
            const NamedChoice once = choose_or_fall_back(playing_.once, facing);
            if (once.clip && !(asked && request->priority > playing_.once_priority)) return once;
            end_once();
        }
        wanted_ = asked ? request->clip : animator_.clip;
        NamedChoice choice = choose_or_fall_back(wanted_, facing);
        if (!choice.clip && asked) choice = choose_or_fall_back(animator_.clip, facing);
        if (choice.clip) return choice;
        const std::string& first = sheet_.clips()[0].name;
        return {sheet_.choose_clip(first, facing), first};
    }

    void pass_time(const Clip& clip, float seconds) {
        playing_.seconds += seconds;
        for (int steps = 0; steps < most_steps_at_once; ++steps) {
            const auto step = static_cast<std::size_t>(playing_.step);
            const float length =
                clip.seconds > 0 ? clip.seconds : sheet_.frames()[static_cast<std::size_t>(clip.frames[step])].seconds;
            if (playing_.seconds + time_slack < length) return;
            playing_.seconds -= length;
            const bool last = step + 1 == clip.frames.size();
            if (last && (!clip.loop || !playing_.once.empty())) {
                playing_.ended = true;
                if (playing_.once.empty()) entity_.scene().emit(ClipEnded{entity_.id(), std::string(wanted_)});
                break;
            }
            enter(clip, last ? 0 : playing_.step + 1);
        }
        playing_.seconds = 0;
    }

    void enter(const Clip& clip, int step) {
        playing_.step = step;
        for (const ClipEvent& event : clip.events) {
            if (event.step == step) entity_.scene().emit(FrameEvent{entity_.id(), event.name});
        }
    }

    void end_once() {
        entity_.scene().emit(ClipEnded{entity_.id(), playing_.once});
        playing_.once.clear();
        playing_.step = -1;
    }

    Entity& entity_;
    Animator& animator_;
    Animator::Playback& playing_;
    const Asset<Sheet>& asset_;
    const Sheet& sheet_;
    const ClipFallbacks& fallbacks_;
    std::string_view wanted_;
};

} // namespace

void Animator::play_once(std::string_view name, int priority) {
    if (!playing.once.empty() && priority < playing.once_priority) return;
    playing.once = name;
    playing.once_priority = priority;
    playing.step = -1;
}

void Animator::Playback::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("step", step, {.min = -1});
    v.field("seconds", seconds);
    v.field("ended", ended);
    v.field("left", left);
    v.field("once", once);
    v.field("once_priority", once_priority);
}

void Animator::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("speed", speed, {.min = 0});
    v.field("mirror", mirror);
    v.field("playing", playing);
}

void ClipFallbacks::visit(IVisitor& v) {
    v.field("clips", clips);
}

void FrameEvent::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("name", name);
}

void ClipEnded::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("clip", clip);
}

void AnimationSystem::animate(Scene& scene) {
    const auto& fallbacks = std::as_const(scene).singleton<ClipFallbacks>();
    scene.each<Animator, Sprite>([&](Entity& entity, Animator& animator, Sprite& sprite) {
        auto* request = entity.find<AnimationRequest>();
        if (sprite.sheet) Playhead(entity, animator, sprite.sheet, fallbacks).advance(sprite, request, scene.dt());
        if (request) {
            request->clip.clear();
            request->priority = 0;
        }
    });
}

} // namespace septet::pixel
