#include <septet/navigation/nav_mesh.hpp>

#include "world.hpp"

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/space/field_check.hpp>

#include <glm/gtc/type_ptr.hpp>

namespace septet::navigation {
namespace {

/// Scene component.
struct WorldHolder {
    std::unique_ptr<World> world;
};

void check(const NavigationSettings& settings) {
    const FieldCheck its{nullptr, "NavigationSettings"};
    its.range("cell_size", settings.cell_size, 0.01F, 10);
    // Recast counts these in cells, and has a byte for each.
    its.range("agent_radius", settings.agent_radius, 0.01F, 50 * settings.cell_size);
    its.range("agent_height", settings.agent_height, 0.01F, 120 * settings.cell_size);
    its.range("step_height", settings.step_height, 0, settings.agent_height);
    its.range("max_slope", settings.max_slope, 0, 1.5F);
}

/// Edges with nothing beyond them are bright, and those between polygons faint.
void draw_tile(const dtMeshTile& tile, RenderContext& context) {
    const auto vertex = [&](unsigned short index) { return glm::make_vec3(&tile.verts[std::size_t{3} * index]); };
    for (const dtPoly& polygon : std::span(tile.polys, static_cast<std::size_t>(tile.header->polyCount))) {
        unsigned linked_edges = 0;
        for (unsigned link = polygon.firstLink; link != DT_NULL_LINK; link = tile.links[link].next)
            linked_edges |= 1U << tile.links[link].edge;
        for (unsigned edge = 0; edge < polygon.vertCount; ++edge) {
            const bool inner = ((linked_edges >> edge) & 1U) != 0;
            context.line_3d(vertex(polygon.verts[edge]), vertex(polygon.verts[(edge + 1) % polygon.vertCount]),
                            Color::rgb(inner ? 0x1f7a8c : 0x2fe0ff), inner ? 0.5F : 1);
        }
    }
}

} // namespace

const World* World::of(const Scene& scene) {
    return scene.singleton<WorldHolder>().world.get();
}

void NavigationSettings::visit(IVisitor& v) {
    v.field("agent_radius", agent_radius, {.min = 0.01F});
    v.field("agent_height", agent_height, {.min = 0.01F});
    v.field("step_height", step_height, {.min = 0});
    v.field("max_slope", max_slope, {.min = 0, .max = 1.5, .tooltip = "In radians"});
    v.field("cell_size", cell_size, {.min = 0.01F, .max = 10});
    v.field("blocked_by", blocked_by);
}

void NavigationSystem::shutdown(Scene& scene) {
    offer_navigator(scene, nullptr);
    scene.singleton<WorldHolder>().world.reset();
}

void NavigationSystem::gather(Scene& scene) {
    std::unique_ptr<World>& world = scene.singleton<WorldHolder>().world;
    if (const auto& settings = scene.singleton<NavigationSettings>(); !world || world->settings != settings) {
        check(settings);
        world = std::make_unique<World>(settings);
        offer_navigator(scene, &world->crowd);
    }
    world->scenery.update(scene);
    world->crowd.update(scene);
}

void NavigationSystem::debug_draw(const Scene& scene, RenderContext& context) {
    const World* world = World::of(scene);
    if (world == nullptr) return;
    if (scene.debug().shows("navigation mesh")) {
        const dtNavMesh& mesh = world->mesh.detour();
        for (int index = 0; index < mesh.getMaxTiles(); ++index) {
            if (const dtMeshTile& tile = *mesh.getTile(index); tile.header != nullptr) draw_tile(tile, context);
        }
    }
    if (scene.debug().shows("paths"))
        world->crowd.each_stretch(
            [&](glm::vec3 from, glm::vec3 to) { context.line_3d(from, to, Color::rgb(0xff9a3f)); });
}

} // namespace septet::navigation
