#include <septet/engine/input/input.hpp>
#include <septet/engine/view/viewport.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>

#include <algorithm>

namespace septet {
namespace {

EntityId entity_of_player(const Scene& scene, int index) {
    for (const auto [entity, player] : scene.query<Player>()) {
        if (player.index == index) return entity.id();
    }
    return {};
}

IntRect pane_area(const SplitScreen& split, glm::ivec2 screen, std::size_t index) {
    const glm::ivec2 half = glm::max((screen - split.gap) / 2, 1);
    const std::size_t count = split.panes.size();
    const bool stacked = split.layout == SplitScreen::Layout::stacked;
    const glm::bvec2 halved(count == 2 ? !stacked : count == 4 || index < 2, count > 2 || stacked);
    const glm::bvec2 far(index % 2 == 1, count == 2 ? index == 1 : index >= 2);
    const glm::ivec2 size = glm::mix(screen, half, halved);
    return {glm::mix(glm::ivec2(0), screen - size, far), size};
}

/// Gives each of the first four players a pane, and keeps the one that they had.
void keep_panes(const Scene& scene, SplitScreen& split) {
    std::vector<Viewport>& panes = split.panes;
    std::erase_if(panes, [&](const Viewport& pane) { return !entity_of_player(scene, pane.player.value_or(-1)); });
    scene.each<Player>([&](const Entity&, const Player& player) {
        const auto place = std::ranges::lower_bound(panes, player.index, {}, [](auto& pane) { return *pane.player; });
        const bool too_many = std::cmp_equal(place - panes.begin(), SplitScreen::max_panes);
        if (too_many || (place != panes.end() && place->player == player.index)) return;
        panes.insert(place, {.camera = scene.singleton<Camera2D>(),
                             .camera_3d = scene.singleton<Camera3D>(),
                             .player = player.index,
                             .last_layer = std::numeric_limits<int>::max()});
    });
    panes.resize(std::min(panes.size(), SplitScreen::max_panes));

    const auto& lens = scene.singleton<Camera3D>();
    for (std::size_t i = 0; i < panes.size(); ++i) {
        Viewport& pane = panes[i];
        const glm::ivec2 screen = scene.singleton<Screen>().size;
        pane.area = has_own_views(scene) ? IntRect{{}, screen} : pane_area(split, screen, i);
        pane.follows = entity_of_player(scene, *pane.player);
        pane.camera.zoom = scene.singleton<Camera2D>().zoom;
        const Camera3D placed = std::exchange(pane.camera_3d, lens);
        pane.camera_3d.position = placed.position;
        pane.camera_3d.target = placed.target;
    }
}

CameraView view_through(const Scene& scene, const Viewport* viewport) {
    const auto& screen = scene.singleton<Screen>();
    if (viewport == nullptr)
        return {{{}, screen.size}, screen, scene.singleton<Camera2D>(), scene.singleton<Camera3D>()};
    return {{viewport->area.position, viewport->area.size},
            viewport->screen(screen),
            viewport->camera,
            viewport->camera_3d,
            viewport};
}

/// The pane for which `distance` is least. Null unless the screen is split.
template <class Distance> const Viewport* nearest_pane(const Scene& scene, const Distance& distance) {
    const auto panes = split_panes(scene);
    return panes.empty() ? nullptr : &*std::ranges::min_element(panes, {}, distance);
}

} // namespace

Screen Viewport::screen(const Screen& outer) const {
    return {texture ? texture->size() : area.size, outer.scaling, background.value_or(outer.background)};
}

void Viewport::visit(IVisitor& v) {
    v.field("area", area);
    v.field("space", space);
    v.field("layer", layer);
    v.field("tint", tint);
    v.field("texture", texture, {.tooltip = "Shows the picture wherever it is drawn"});
    v.field("camera", camera);
    v.field("camera_3d", camera_3d);
    v.field("follows", follows);
    v.field("player", player, {.min = 0});
    v.field("first_layer", first_layer);
    v.field("last_layer", last_layer);
    v.field("background", background);
    v.field("effects", effects);
}

void SplitScreen::visit(IVisitor& v) {
    v.field("enabled", enabled);
    v.field("layout", layout);
    v.field("gap", gap, {.min = 0});
    v.field("gap_color", gap_color);
    v.field("own_views", own_views);
    v.field("joined", joined);
    v.field("panes", panes);
}

std::span<const Viewport> split_panes(const Scene& scene) {
    const auto& split = scene.singleton<SplitScreen>();
    return split.enabled && !split.joined && split.panes.size() > 1 ? split.panes : std::span<const Viewport>();
}

std::span<Viewport> split_panes(Scene& scene) {
    return split_panes(std::as_const(scene)).empty() ? std::span<Viewport>() : scene.singleton<SplitScreen>().panes;
}

bool has_own_views(const Scene& scene) {
    return scene.services().online_players > 0 && scene.singleton<SplitScreen>().own_views;
}

std::optional<glm::vec2> CameraView::to_screen_3d(glm::vec3 world) const {
    const std::optional<glm::vec2> point = camera_3d.to_screen(world, screen);
    return point ? std::optional(outer_point(*point)) : std::nullopt;
}

CameraView camera_view_at(const Scene& scene, glm::vec2 point) {
    const auto area_of = [](const Viewport& viewport) { return Rect{viewport.area.position, viewport.area.size}; };
    const Viewport* front = nullptr;
    scene.each<Viewport>([&](const Entity&, const Viewport& viewport) {
        const bool hit = viewport.space == Space::screen && area_of(viewport).contains(point);
        if (hit && (front == nullptr || viewport.layer >= front->layer)) front = &viewport;
    });
    const auto distance = [&](const Viewport& pane) { return glm::distance(area_of(pane).nearest_to(point), point); };
    return view_through(scene, front != nullptr ? front : nearest_pane(scene, distance));
}

glm::vec2 pointer_in_world(const Scene& scene) {
    return camera_view_at(scene, scene.input().pointer()).to_world(scene.input().pointer());
}

CameraView camera_view_near(const Scene& scene, glm::vec3 position) {
    return view_through(scene, nearest_pane(scene, [&](const Viewport& pane) {
                            const Entity* player = scene.find(pane.follows);
                            return player != nullptr ? glm::distance(player->position, position) : INFINITY;
                        }));
}

CameraView camera_view_of(const Entity& entity) {
    for (const Viewport& pane : split_panes(entity.scene())) {
        if (pane.follows == entity.id()) return view_through(entity.scene(), &pane);
    }
    return camera_view_near(entity.scene(), entity.position);
}

std::optional<Rect> pane_of(const Scene& scene, int player) {
    for (const Viewport& pane : split_panes(scene)) {
        if (pane.player == player && !has_own_views(scene)) return Rect{pane.area.position, pane.area.size};
    }
    return std::nullopt;
}

void ViewportSystem::gather(Scene& scene) {
    if (std::as_const(scene).singleton<SplitScreen>().enabled) keep_panes(scene, scene.singleton<SplitScreen>());
    scene.each<Viewport>([&](const Entity&, Viewport& viewport) {
        if (viewport.player) viewport.follows = entity_of_player(scene, *viewport.player);
    });
}

} // namespace septet
