#include "swarm.hpp"

#include <septet/survivors.hpp>

#include <algorithm>
#include <array>
#include <numbers>

// A horde that all made for the witch would collapse on her. So each enemy but the nearest keeps the distance at which
// it began and circles there, by the same systems, and the density stays as it is for ever.
namespace swarm {
using namespace septet;
namespace {

constexpr int max_enemies = 1'000'000;
constexpr std::array kinds{"skeleton", "ghoul", "slime", "spider", "pumpkin", "bat"};
/// Cells of forest round the moor. What lies inside joins up with itself.
constexpr int forest_cells = 4;
/// Pixels: those who begin within this attack.
constexpr float attack_radius = 56;
/// Pixels from the witch at which a replacement appears, which is just out of sight.
constexpr float entrance_radius = 290;
/// Pixels of map beyond the disc, for her to walk in.
constexpr float elbow_room = 640;

/// Repeats the inside of the map until it covers `area`.
void repeat_map(Scene& scene, const Rect& area) {
    const TileGrid old = scene.singleton<TileGrid>();
    const IntRect inside{old.cells().position + forest_cells, old.cells().size - 2 * forest_cells};
    const IntRect cells{old.cell_at(area.position), old.cell_at(area.end()) - old.cell_at(area.position) + 1};
    const auto each_cell = [&](auto copy) {
        for (int y = cells.position.y; y < cells.end().y; ++y) {
            for (int x = cells.position.x; x < cells.end().x; ++x) {
                const glm::ivec2 cell{x, y};
                copy(cell, inside.position + ((cell - inside.position) % inside.size + inside.size) % inside.size);
            }
        }
    };
    TileGrid& grid = scene.singleton<TileGrid>() = TileGrid(cells, old.cell_size());
    each_cell([&](glm::ivec2 to, glm::ivec2 from) { grid.set(to, old.at(from)); });
    for (TileLayer& layer : scene.singleton<Tilemap>().layers) {
        if (layer.tiles.empty()) continue;
        const TileLayer original = layer;
        layer.cells = cells;
        layer.tiles.resize(static_cast<std::size_t>(cells.size.x) * static_cast<std::size_t>(cells.size.y));
        each_cell([&](glm::ivec2 to, glm::ivec2 from) { layer.set(to, original.at(from)); });
    }
    scene.singleton<MapBounds>().map = grid.bounds();
}

bool is_open_ground(const TileGrid& grid, glm::vec2 feet) {
    const Rect box = motion::Collider{.size = {10, 10}}.bounds(feet);
    const std::array<glm::vec2, 4> corners{
        {box.position, box.end(), {box.left(), box.bottom()}, {box.right(), box.top()}}};
    return std::ranges::all_of(corners, [&](glm::vec2 corner) {
        return grid.bounds().contains(corner) && grid.at(grid.cell_at(corner)) == Terrain{};
    });
}

/// Somewhere on open ground at that distance, or if there is none a little further out or in.
void spawn_besieger(Scene& scene, std::string_view kind, glm::vec2 center, float distance, float keep_away) {
    glm::vec2 place{};
    for (float slack = 0;; slack += 1) {
        const glm::vec2 way = scene.random().direction();
        place = center + way * (distance + scene.random().real(-slack, slack));
        if (is_open_ground(scene.singleton<TileGrid>(), place)) break;
    }
    scene.spawn_prefab(kind, {place, 0})->get<survivors::Hunter>().keep_away = keep_away;
}

} // namespace

void siege(Scene& scene, int enemies) {
    if (enemies < 1 || enemies > max_enemies) {
        throw Error("--enemies must be from 1 to " + std::to_string(max_enemies) + ", not " + std::to_string(enemies));
    }
    moor(scene);
    scene.remove_system<survivors::UpgradeMenuSystem>();
    auto& rules = scene.singleton<survivors::Rules>();
    rules.seconds.reset();
    rules.waves.clear();
    for (auto& entry : rules.enemies) entry.second.food = 0;

    Entity& witch = *scene.find_named("witch");
    for (const char* upgrade : {"moons", "bell", "storm", "extra_shot", "pierce", "chain", "bounce", "split"}) {
        survivors::give_upgrade(witch, upgrade);
    }
    scene.on<combat::Damaged>([&witch](const combat::Damaged&) {
        auto& health = witch.get<combat::Health>();
        health.current = health.max;
    });

    const auto radius_of = [](int count) {
        return std::sqrt(static_cast<float>(count) * room_per_enemy / std::numbers::pi_v<float>);
    };
    repeat_map(scene, Circle{witch.position, radius_of(enemies) + elbow_room}.bounds());
    for (int i = 1; i <= enemies; ++i) {
        const float radius = radius_of(i);
        spawn_besieger(scene, scene.random().pick(kinds), witch.position, radius, radius < attack_radius ? 0 : radius);
    }
    scene.on<combat::Died>([&scene, &witch](const combat::Died& died) {
        const auto* hunter = scene.find<survivors::Hunter>(died.entity);
        if (hunter == nullptr) return;
        spawn_besieger(scene, scene.find(died.entity)->prefab(), witch.position, entrance_radius, hunter->keep_away);
    });
}

} // namespace swarm
