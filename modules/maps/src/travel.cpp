#include <septet/maps/travel.hpp>

#include "arrival.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/levels/map_bounds.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/maps/areas.hpp>
#include <septet/motion/body.hpp>

#include <fmt/format.h>

namespace septet::maps {
namespace {

using Phase = Transition::Phase;

bool leaving(const Scene& scene) {
    return scene.singleton<Transition>().phase == Phase::leaving;
}

void set_out(Scene& scene, const Exit& to, EntityId exit) {
    const Destination& here = loaded_level(scene);
    try {
        scene.singleton<MapState>().library.follow(scene, here, to);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: travel: {}", here.level().place, error.what()));
    }
    auto& transition = scene.singleton<Transition>();
    transition = {Phase::leaving, transition.cover, to};
    scene.emit(TransitionStarted{to, exit});
}

void arrive(Scene& scene, const Exit& to, std::optional<glm::vec2> position) {
    const Arrival arrival{to.spawn, position ? std::optional(glm::vec3(*position, 0)) : std::nullopt, true};
    const Destination here = loaded_level(scene);
    Library& library = scene.singleton<MapState>().library;
    if (to.map.empty()) {
        warp_within_level(scene, arrival);
    } else {
        change_level(scene, position ? library.find(scene, here.file->path, to.map) : library.follow(scene, here, to),
                     arrival);
    }
}

} // namespace

void Exit::visit(IVisitor& v) {
    v.field("map", map);
    v.field("spawn", spawn);
}

void TravelSettings::visit(IVisitor& v) {
    v.field("fade_seconds", fade_seconds, {.min = 0});
    v.field("fade_color", fade_color);
    v.field("neighbours", neighbours);
    v.field("wipe", wipe);
}

void Transition::visit(IVisitor& v) {
    v.field("phase", phase);
    v.field("cover", cover, {.min = 0, .max = 1});
    v.field("to", to);
    v.field("position", position);
}

void TransitionStarted::visit(IVisitor& v) {
    v.field("to", to);
    v.field("exit", exit);
}

void travel(Scene& scene, const Exit& to) {
    if (!leaving(scene)) set_out(scene, to, {});
}

void TravelSystem::init(Scene& scene) {
    scene.on<AreaEntered>([&scene](const AreaEntered& event) {
        const Exit* exit = scene.find<Exit>(event.area);
        if (exit == nullptr || event.arrived || leaving(scene) || (exit->map.empty() && exit->spawn.empty())) return;
        set_out(scene, *exit, event.area);
    });
}

void TravelSystem::gather(Scene& scene) {
    auto& state = scene.singleton<MapState>();
    if (std::exchange(state.cut, false)) scene.singleton<Camera2D>().cut = true;
    if (std::exchange(state.announce, false)) scene.emit(MapLoaded{scene.singleton<LoadedMap>().name});
    if (!leaving(scene)) return;
    scene.each<const Player, Intent>([](Entity&, const Player&, Intent& intent) { intent = {}; });
    scene.each<const Player, motion::Body>([](Entity&, const Player&, motion::Body& body) { body.velocity = {}; });
}

void TravelSystem::interact(Scene& scene) {
    const auto& neighbours = scene.singleton<LoadedMap>().neighbours;
    if (neighbours.empty() || !scene.singleton<TravelSettings>().neighbours) return;
    scene.each<const Player>([&](Entity& player, const Player&) {
        const glm::vec2 center = motion::center_of(player);
        if (leaving(scene) || player.terminated() || scene.singleton<MapBounds>().map.contains(center)) return;
        for (const Neighbour& next : neighbours) {
            if (!next.bounds.contains(center)) continue;
            // No fade out: they would fall or stand outside the level meanwhile, and a jump would lose its speed.
            const Exit to{.map = next.level};
            scene.singleton<Transition>() = {Phase::leaving, 1, to, glm::vec2(player.position) - next.bounds.position};
            scene.emit(TransitionStarted{to, {}});
            return;
        }
    });
}

// The map changes in the last pass, so that no system meets the old map's entities and the players' new places at once.
void TravelSystem::animate(Scene& scene) {
    auto& transition = scene.singleton<Transition>();
    if (transition.phase == Phase::none) return;
    const float seconds = scene.singleton<TravelSettings>().fade_seconds;
    const float goal = transition.phase == Phase::leaving ? 1 : 0;
    transition.cover = seconds > 0 ? approach(transition.cover, goal, scene.dt() / seconds) : goal;
    if (std::abs(transition.cover - goal) > 1e-4F) return;
    const Transition ended = std::exchange(transition, {});
    if (ended.phase == Phase::arriving) return;
    arrive(scene, ended.to, ended.position);
    if (seconds > 0) transition = {Phase::arriving, 1};
}

void TravelSystem::render(const Scene& scene, RenderContext& context) {
    const auto& settings = scene.singleton<TravelSettings>();
    draw_wipe(settings.wipe, scene.singleton<Transition>().cover, settings.fade_color, context.screen().size,
              [&](const Rect& part, Color color) {
                  context.fill(part, color, {.layer = layers::ui - 1, .space = Space::screen});
              });
}

} // namespace septet::maps
