#include <septet/pixel/camera_follow.hpp>

#include "drawing.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/levels/map_bounds.hpp>
#include <septet/engine/math/easing.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>

#include <cmath>

#include <map>

namespace septet::pixel {
namespace {

/// The lead swings over this slowly, so that turning on the spot does not jerk the view.
constexpr float lead_lag_seconds = 0.5F;

/// Scene component: what following remembers. It is not saved, so a loaded game starts with a jump.
struct FollowMemory {
    bool started = false;
    bool displaced = false; ///< A target was teleported, or there was none for a while.
    Rect room{};
    glm::vec2 lead{};
    glm::vec2 slide_from{};
    std::optional<float> slide{};     ///< From 0 to 1.
    mutable glm::vec2 target_pixel{}; ///< For drawing only: the window pixel on which a lone target last stood.
};

/// Scene component: the same for each viewport, by its entity, which is null for a pane, and by whom it follows.
struct ViewportMemories {
    std::map<std::pair<EntityId, EntityId>, FollowMemory> all;
};

struct Targets {
    Rect box{};
    glm::vec2 facing{}; ///< The mean.
};

std::optional<Targets> gather_targets(const Scene& scene) {
    Targets all;
    float count = 0;
    scene.each<const CameraTarget>([&](const Entity& entity, const CameraTarget& target) {
        const Rect point{glm::vec2(entity.position) + target.offset, {}};
        all.box = count == 0 ? point : all.box.joined(point);
        if (const auto* facing = entity.find<Facing>()) all.facing += facing->direction;
        count += 1;
    });
    if (count == 0) return std::nullopt;
    all.facing /= count;
    return all;
}

/// The share of a gap that is closed in one step.
float catch_up(float lag_seconds, float dt) {
    return lag_seconds > 0 ? 1 - std::exp(-dt / lag_seconds) : 1;
}

/// The nearest centre from which the view shows nothing outside `bounds`, or its middle where that is smaller.
glm::vec2 kept_inside(glm::vec2 center, glm::vec2 view_size, const Rect& bounds) {
    if (bounds.empty()) return center;
    const glm::vec2 play = glm::max((bounds.size - view_size) * 0.5F, 0.0F);
    return glm::clamp(center, bounds.center() - play, bounds.center() + play);
}

float zoom_to_fit(const Rect& box, glm::vec2 screen, const CameraFollow& follow, const Rect& bounds) {
    const glm::vec2 fits = screen / glm::max(box.size + 2 * follow.margin, 1.0F);
    float lowest = glm::max(follow.min_zoom, 0.01F);
    if (!bounds.empty()) lowest = glm::max(lowest, glm::max(screen.x / bounds.size.x, screen.y / bounds.size.y));
    return glm::min(glm::max(glm::min(fits.x, fits.y), lowest), 1.0F);
}

/// `room` is empty if the targets are in none.
void follow_targets(const Scene& scene, Camera2D& camera, const Screen& screen, const Targets& targets,
                    const Rect& room, bool may_zoom, FollowMemory& memory) {
    const auto& follow = scene.singleton<CameraFollow>();
    const Rect bounds = follow.bounds.value_or(room.empty() ? scene.singleton<MapBounds>().map : room);
    const bool lost = std::exchange(memory.displaced, false) && !camera.view(screen).contains(targets.box.center());
    const bool new_room = std::exchange(memory.room, room) != room && !follow.bounds;
    if (!std::exchange(memory.started, true) || lost || (new_room && !(follow.slide_seconds > 0))) camera.cut = true;
    if (camera.cut) {
        memory.slide.reset();
    } else if (new_room) {
        memory.slide = 0.0F;
        memory.slide_from = camera.center(screen);
    }

    const float share = camera.cut ? 1 : catch_up(follow.lag_seconds, scene.dt());
    if (may_zoom && follow.min_zoom < 1) {
        const float zoom = zoom_to_fit(targets.box, screen.size, follow, bounds);
        camera.zoom = glm::abs(zoom - camera.zoom) < 1e-4F ? zoom : glm::mix(camera.zoom, zoom, share);
    }
    const float lead_share = camera.cut ? 1 : catch_up(lead_lag_seconds, scene.dt());
    memory.lead = glm::mix(memory.lead, targets.facing * follow.look_ahead, lead_share);

    const glm::vec2 view_size = camera.view(screen).size;
    const glm::vec2 focus = targets.box.center() + memory.lead;
    if (memory.slide) {
        *memory.slide += scene.dt() / glm::max(follow.slide_seconds, scene.dt());
        if (*memory.slide > 0.9999F) memory.slide.reset();
        const float progress = ease(Ease::in_out_sine, memory.slide.value_or(1));
        camera.center_on(glm::mix(memory.slide_from, kept_inside(focus, view_size, bounds), progress), screen);
        return;
    }

    const glm::vec2 center = camera.center(screen);
    const glm::vec2 slack = camera.cut ? glm::vec2(0) : glm::abs(follow.dead_zone) * 0.5F / camera.zoom;
    const glm::vec2 goal = kept_inside(glm::clamp(center, focus - slack, focus + slack), view_size, bounds);
    const glm::vec2 next = glm::distance(center, goal) < 0.05F ? goal : glm::mix(center, goal, share);
    camera.center_on(kept_inside(next, view_size, bounds), screen);
}

/// `owner` is null for a pane, which alone keeps to the current room, and only while its player is in that.
void follow_in_viewport(Scene& scene, Viewport& viewport, EntityId owner) {
    const Scene& seen = scene;
    const Entity* entity = seen.find(viewport.follows);
    const Screen screen = viewport.screen(seen.singleton<Screen>());
    if (entity == nullptr || screen.size.x < 1 || screen.size.y < 1) return;
    const auto* target = entity->find<CameraTarget>();
    const auto* facing = entity->find<Facing>();
    const Targets targets{{glm::vec2(entity->position) + (target != nullptr ? target->offset : glm::vec2(0)), {}},
                          facing != nullptr ? facing->direction : glm::vec2(0)};
    const Rect& room = seen.singleton<MapBounds>().room;
    viewport.camera.cut = viewport.camera.cut || seen.singleton<Camera2D>().cut;
    follow_targets(scene, viewport.camera, screen, targets,
                   !owner && room.contains(targets.box.position) ? room : Rect{}, false,
                   scene.singleton<ViewportMemories>().all[{owner, viewport.follows}]);
}

void follow_in_viewports(Scene& scene) {
    std::erase_if(scene.singleton<ViewportMemories>().all, [&](const auto& entry) {
        const auto [owner, followed] = entry.first;
        if (!owner) return split_panes(scene).empty() || scene.find(followed) == nullptr;
        const auto* viewport = scene.find<Viewport>(owner);
        return viewport == nullptr || viewport->follows != followed;
    });
    scene.each<Viewport>([&](Entity& entity, Viewport& viewport) { follow_in_viewport(scene, viewport, entity.id()); });
    for (Viewport& pane : split_panes(scene)) follow_in_viewport(scene, pane, {});
}

/// The one entity that this picture's camera follows, with its memory. Nulls if there is no such one.
std::pair<const Entity*, const FollowMemory*> lone_target(const Scene& scene, const Viewport* viewport) {
    if (viewport == nullptr) {
        const auto& memory = scene.singleton<FollowMemory>();
        return {memory.started && scene.count<CameraTarget>() == 1 ? scene.first<CameraTarget>() : nullptr, &memory};
    }
    const auto& memories = scene.singleton<ViewportMemories>().all;
    for (const Viewport& pane : split_panes(scene)) {
        const auto found = &pane == viewport ? memories.find({{}, pane.follows}) : memories.end();
        if (found != memories.end()) return {scene.find(pane.follows), &found->second};
    }
    return {};
}

} // namespace

void CameraTarget::visit(IVisitor& v) {
    v.field("offset", offset);
}

void CameraFollow::visit(IVisitor& v) {
    v.field("dead_zone", dead_zone);
    v.field("lag_seconds", lag_seconds, {.min = 0});
    v.field("look_ahead", look_ahead);
    v.field("slide_seconds", slide_seconds, {.min = 0});
    v.field("bounds", bounds);
    v.field("min_zoom", min_zoom, {.min = 0.01, .max = 1});
    v.field("margin", margin);
}

ScreenAnchor::ScreenAnchor(const Scene& scene, const RenderContext& context)
    : view_motion_(context.view_motion()), shift_(context.view_rounding()) {
    const auto [lone, kept] = lone_target(scene, context.viewport());
    if (lone == nullptr) return;
    // A target that trails by a whole number of pixels and a half would still flip, with the errors of floats. So it
    // stands on a whole pixel, and keeps that pixel until it has left by more than those errors.
    const Entity& target = *lone;
    const FollowMemory& memory = *kept;
    const glm::vec2 position = context.position(target);
    const glm::vec2 scale = context.view_scale();
    const glm::vec2 exact = (position - context.view().position + shift_) * scale;
    const glm::vec2 error = glm::min(0.01F + glm::abs(position) * scale * 2e-6F, 0.5F);
    const glm::bvec2 has_left = glm::greaterThan(glm::abs(exact - memory.target_pixel), 0.5F + error);
    memory.target_pixel = glm::mix(memory.target_pixel, glm::round(exact), has_left);
    shift_ += (memory.target_pixel - exact) / scale * keeps_pace(target);
}

bool camera_sliding(const Scene& scene) {
    return scene.singleton<FollowMemory>().slide.has_value();
}

void CameraFollowSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& moved) {
        if (scene.find<CameraTarget>(moved.entity)) scene.singleton<FollowMemory>().displaced = true;
        for (auto& [key, memory] : scene.singleton<ViewportMemories>().all)
            memory.displaced |= key.second == moved.entity;
    });
}

void CameraFollowSystem::animate(Scene& scene) {
    follow_in_viewports(scene);
    auto& memory = scene.singleton<FollowMemory>();
    const std::optional<Targets> targets = gather_targets(scene);
    if (!targets) {
        memory.displaced = true;
        memory.slide.reset();
        return;
    }
    const auto& map = std::as_const(scene).singleton<MapBounds>();
    const auto& screen = std::as_const(scene).singleton<Screen>();
    follow_targets(scene, scene.singleton<Camera2D>(), screen, *targets, map.room, split_panes(scene).empty(), memory);
}

} // namespace septet::pixel
