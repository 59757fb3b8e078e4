#include <septet/story/stage.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/core/tween.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/story/story_bundle.hpp>

#include <fmt/format.h>

#include <cmath>

namespace septet::story {
namespace {

/// Above what a controller asks for while its entity has no intent.
constexpr int walk_priority = 5;

Stage& stage_of(Scene& scene) {
    scene.add_bundle<StoryBundle>();
    return scene.singleton<Stage>();
}

/// Calls `apply(progress)` now and once a step, the last time with 1, or until it returns false or something newer
/// animates `field`.
template <class Apply> Routine over(Scene& scene, const void* field, float seconds, Ease curve, Apply apply) {
    const TweenClaim claim(scene, field);
    const std::uint64_t frames = seconds > 0 ? scene.frames_in(seconds) : 0;
    if (frames == 0) apply(1.0F);
    for (double done = 0; done < static_cast<double>(frames) && claim.held();) {
        done += scene.steps();
        if (!apply(ease(curve, glm::min(static_cast<float>(done) / static_cast<float>(frames), 1.0F)))) co_return;
        co_await next_frame();
    }
}

template <class T> Routine glide(Scene& scene, T& value, T to, float seconds, Ease curve) {
    return over(scene, &value, seconds, curve, [&value, from = value, to](float progress) {
        using glm::mix;
        value = progress == 1 ? to : mix(from, to, progress);
        return true;
    });
}

Entity& named(Scene& scene, std::string_view verb, std::string_view name) {
    if (Entity* entity = scene.find_named(name)) return *entity;
    std::vector<std::string> known;
    scene.each<const Actor>([&](const Entity& entity, const Actor& /*actor*/) { known.emplace_back(entity.name()); });
    throw Error(fmt::format(R"({}: nobody is named "{}"{})", verb, name, did_you_mean(name, known)));
}

Entity& actor_named(Scene& scene, std::string_view verb, std::string_view name) {
    Entity& entity = named(scene, verb, name);
    if (!entity.has<Actor>()) throw Error(fmt::format(R"({}: "{}" has no Actor; bring it on with enter)", verb, name));
    return entity;
}

/// With nowhere to glide it leaves the position alone, so that a `move` may run beside it.
Routine dissolve_actor(Scene& scene, Entity& entity, float opacity, glm::vec2 by, float seconds, Ease curve) {
    const auto fade = [&scene, id = entity.id(), from = entity.get<Actor>().opacity, opacity](float progress) {
        auto* actor = scene.find<Actor>(id);
        if (actor != nullptr) actor->opacity = glm::mix(from, opacity, progress);
        return actor != nullptr;
    };
    const auto slide = [&scene, id = entity.id(), start = glm::vec2(entity.position), by](float progress) {
        if (scene.find<Actor>(id) == nullptr) return false;
        glm::vec3& position = scene.find(id)->position;
        position = {start + by * progress, position.z};
        return true;
    };
    std::vector<Routine> parts;
    parts.push_back(over(scene, &entity.get<Actor>().opacity, seconds, curve, fade));
    if (by != glm::vec2(0)) parts.push_back(over(scene, &entity.position, seconds, curve, slide));
    co_await all(std::move(parts));
}

// These own their strings, since a task may be awaited after its caller's have gone.

Routine run_backdrop(Scene& scene, std::string file, float seconds) {
    Stage& stage = stage_of(scene);
    Asset<Texture> next = file.empty() ? Asset<Texture>() : scene.assets().load<Texture>(file);
    stage.old_backdrop = std::exchange(stage.backdrop, std::move(next));
    stage.backdrop_opacity = 0;
    co_await glide(scene, stage.backdrop_opacity, 1.0F, seconds, Ease::in_out_sine);
    if (stage.backdrop_opacity == 1) stage.old_backdrop = {}; // or else a newer backdrop is fading in over it
}

Routine run_enter(Scene& scene, std::string name, std::string file, glm::vec2 at, glm::vec2 from, float seconds) {
    stage_of(scene);
    if (name.empty()) throw Error("enter: an actor needs a name");
    if (scene.find_named(name) != nullptr) throw Error(fmt::format(R"(enter: "{}" is already there)", name));
    const Actor actor{.picture = scene.assets().load<Texture>(file), .opacity = 0};
    Entity& entity = scene.spawn({seconds > 0 ? at + from : at, 0});
    entity.set_name(name);
    entity.add(actor);
    co_await dissolve_actor(scene, entity, 1, seconds > 0 ? -from : glm::vec2(0), seconds, Ease::out_cubic);
}

Routine run_leave(Scene& scene, std::string name, glm::vec2 by, float seconds) {
    stage_of(scene);
    Entity& entity = actor_named(scene, "leave", name);
    const EntityId id = entity.id();
    co_await dissolve_actor(scene, entity, 0, by, seconds, Ease::in_quad);
    if (Entity* left = scene.find(id)) left->terminate();
}

Routine run_move(Scene& scene, std::string name, glm::vec2 to, float seconds) {
    stage_of(scene);
    Entity& mover = named(scene, "move", name);
    if (!(seconds > 0)) {
        const TweenClaim ends_older_moves(scene, &mover.position);
        mover.teleport({to, mover.position.z});
        co_return;
    }
    const auto apply = [&scene, id = mover.id(), from = glm::vec2(mover.position), to](float progress) {
        Entity* entity = scene.find(id);
        if (entity == nullptr) return false;
        entity->position = {progress == 1 ? to : glm::mix(from, to, progress), entity->position.z};
        if (from == to) return true;
        if (auto* facing = entity->find<Facing>()) facing->direction = direction_of(to - from);
        if (auto* request = entity->find<AnimationRequest>()) request->ask("walk", walk_priority);
        return true;
    };
    co_await over(scene, &mover.position, seconds, mover.has<Actor>() ? Ease::in_out_sine : Ease::linear, apply);
}

void cut_unless_timed(Scene& scene, float seconds) {
    if (!(seconds > 0)) scene.singleton<Camera2D>().cut = true;
}

} // namespace

Routine backdrop(Scene& scene, std::string_view file, float seconds) {
    return run_backdrop(scene, std::string(file), seconds);
}

Routine enter(Scene& scene, std::string_view actor, std::string_view file, glm::vec2 at, glm::vec2 from,
              float seconds) {
    return run_enter(scene, std::string(actor), std::string(file), at, from, seconds);
}

Routine leave(Scene& scene, std::string_view actor, glm::vec2 by, float seconds) {
    return run_leave(scene, std::string(actor), by, seconds);
}

void pose(Scene& scene, std::string_view actor, std::string_view file) {
    Entity& entity = actor_named(scene, "pose", actor);
    entity.get<Actor>().picture = scene.assets().load<Texture>(file);
}

Routine move(Scene& scene, std::string_view name, glm::vec2 to, float seconds) {
    return run_move(scene, std::string(name), to, seconds);
}

Routine pan(Scene& scene, glm::vec2 center, float seconds) {
    Stage& stage = stage_of(scene);
    if (stage.camera_hold < 1) stage.camera_center = scene.singleton<Camera2D>().center(scene.singleton<Screen>());
    const TweenClaim ends_pan_back(scene, &stage.camera_hold);
    stage.camera_hold = 1;
    cut_unless_timed(scene, seconds);
    co_await glide(scene, stage.camera_center, center, seconds, Ease::in_out_sine);
}

Routine pan_back(Scene& scene, float seconds) {
    cut_unless_timed(scene, seconds);
    co_await glide(scene, stage_of(scene).camera_hold, 0.0F, seconds, Ease::in_out_sine);
}

Routine zoom(Scene& scene, float factor, float seconds) {
    if (!(factor > 0) || !std::isfinite(factor))
        throw Error(fmt::format("zoom: the factor is {}; it must be above 0", factor));
    stage_of(scene);
    cut_unless_timed(scene, seconds);
    co_await glide(scene, scene.singleton<Camera2D>().zoom, factor, seconds, Ease::in_out_sine);
}

Routine fade_out(Scene& scene, float seconds, Color color) {
    Stage& stage = stage_of(scene);
    if (stage.curtain.a == 0) stage.curtain = color.faded(0);
    co_await glide(scene, stage.curtain, color, seconds, Ease::linear);
}

Routine fade_in(Scene& scene, float seconds) {
    Stage& stage = stage_of(scene);
    co_await glide(scene, stage.curtain, stage.curtain.faded(0), seconds, Ease::linear);
}

} // namespace septet::story
