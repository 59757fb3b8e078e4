#include <septet/motion/route.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/body.hpp>

namespace septet::motion {
namespace {

void head_for_next(Route& route) {
    const auto last = static_cast<std::uint32_t>(route.points.size() - 1);
    switch (route.end) {
    case RouteEnd::stop: ++route.next; break;
    case RouteEnd::loop: route.next = route.next == last ? 0 : route.next + 1; break;
    case RouteEnd::turn_back:
        if (route.next == (route.backwards ? 0 : last)) route.backwards = !route.backwards;
        if (last > 0) route.next = route.backwards ? route.next - 1 : route.next + 1;
        break;
    }
}

} // namespace

void RouteSystem::physics(Scene& scene) {
    const float dt = scene.dt();
    scene.each<Route, Body>([&](Entity& entity, Route& route, Body& body) {
        body.velocity = {};
        body.weightless = true;
        if (route.waiting > dt / 2) {
            route.waiting -= dt;
            return;
        }
        route.waiting = 0;
        const glm::vec2 at = entity.position;
        const auto arrived = [&] {
            return route.next < route.points.size() && glm::distance(at, route.points[route.next]) < 0.01F;
        };
        if (arrived()) {
            head_for_next(route);
            if (route.next == route.points.size()) scene.emit(RouteFinished{entity.id()});
            if (route.wait > dt / 2) {
                route.waiting = route.wait - dt;
                return;
            }
        }
        if (route.next < route.points.size())
            body.velocity = clamp_length((route.points[route.next] - at) / dt, route.speed);
    });
}

} // namespace septet::motion
