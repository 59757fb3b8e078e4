// A cave made in code from noise, with no file: dark, lit by a torch that casts shadows, with a minimap. The stairs
// lead to another.

#include <septet/app.hpp>
#include <septet/topdown.hpp>

using namespace septet;

namespace {

constexpr glm::ivec2 cave_cells{56, 36};

/// Session data, so that a saved game gets the same caves again.
struct Descent {
    std::uint64_t seed = 0;
    int depth = 1;

    void visit(IVisitor& v) {
        v.field("seed", seed);
        v.field("depth", depth);
    }
};

/// Sixteen tiles of rock, by the sides on which the rock goes on, and then two of floor.
Texture draw_tiles() {
    const Noise grain{.size = 3, .octaves = 2};
    Image image({18 * 16, 16});
    for (int x = 0; x < image.size().x; ++x) {
        for (int y = 0; y < 16; ++y) {
            const int tile = x / 16;
            const std::array gaps{y, 15 - x % 16, 15 - y, x % 16};
            int inside = 8;
            for (std::size_t side = 0; side < gaps.size(); ++side) {
                if ((tile >> side & 1) == 0) inside = std::min(inside, gaps[side]);
            }
            const float speckle = std::round(grain.at(glm::vec2(x, y)) * 2) / 8;
            image.at({x, y}) =
                tile >= 16 ? mix(Color::rgb(0x7a6a5c), Color::rgb(0xb09c80), 0.5F + speckle)
                           : mix(Color::rgb(0xa8a4b8), Color::rgb(0x2c2840), static_cast<float>(inside) / 8 + speckle);
        }
    }
    return Texture(std::move(image));
}

void dig(maps::MapBuilder& map, const Asset<Texture>& picture, std::uint64_t seed) {
    const std::vector<Tile> tiles = map.add_tileset("cave", picture);
    const maps::Autotile rock{{tiles.begin(), tiles.begin() + 16}};
    const Noise hills{.seed = seed, .size = 5, .octaves = 2};
    // A passage winds from the start to the stairs, so that there is always a way.
    const auto passage_at = [&](int x) {
        return glm::ivec2(x, cave_cells.y / 2 + static_cast<int>(Noise{seed, 14}.at(static_cast<float>(x)) * 8));
    };
    Random random(seed);
    for (int x = 0; x < cave_cells.x; ++x) {
        for (int y = 0; y < cave_cells.y; ++y) {
            const glm::ivec2 cell(x, y);
            map.set_tile("floor", cell, tiles[random.chance(0.5F) ? 16 : 17]);
            const bool open = hills.at(glm::vec2(cell)) < 0.05F || std::abs(y - passage_at(x).y) < 2;
            if (!open || !IntRect{{1, 1}, cave_cells - 2}.contains(cell)) {
                map.paint("walls", cell, rock);
            } else if (random.chance(0.012F)) {
                const Color color = mix(Color::rgb(0x40ffd0), Color::rgb(0x7080ff), random.real());
                map.place("light", map.feet_of(cell) - glm::vec2(0, 8),
                          {{"color", color.to_string()}, {"flicker", 0.2}});
                map.place("coin", map.feet_of(cell) - glm::vec2(0, 4));
            } else if (x > 12 && random.chance(0.008F)) {
                map.place("enemy", map.feet_of(cell), {{"ai", "chase"}});
            }
        }
    }
    map.place("player", map.feet_of(passage_at(3)));
    map.place("stairs", map.feet_of(passage_at(cave_cells.x - 3)), {}, "stairs");
    map.set_property("Lighting.ambient", "#20243c");
}

std::string define_cave(Scene& scene, int depth) {
    const std::string name = "cave " + std::to_string(depth);
    const auto picture = scene.assets().make<Texture>("tiles", draw_tiles);
    const std::uint64_t seed = scene.session<Descent>().seed + static_cast<std::uint64_t>(depth);
    maps::define(scene, name, cave_cells, {16, 16}, [=](maps::MapBuilder& map) { dig(map, picture, seed); });
    return name;
}

void build_stairs(Entity& stairs) {
    stairs.add<maps::Area>({.size = {12, 12}});
    stairs.add<pixel::Polygon>({.points = {{-8, -16}, {8, -16}, {8, 0}, {-8, 0}},
                                .color = colors::black,
                                .line_color = Color::rgb(0xffd34e),
                                .thickness = 2,
                                .layer = layers::shadows});
    stairs.add<pixel::Light>({.color = Color::rgb(0xffd34e), .range = 70, .offset = {0, -8}});
    stairs.on<maps::AreaEntered>([&stairs](const maps::AreaEntered& entered) {
        Scene& scene = stairs.scene();
        if (entered.area != stairs.id() || scene.singleton<maps::Transition>().cover > 0) return;
        maps::travel(scene, {define_cave(scene, ++scene.session<Descent>().depth)});
    });
}

void mark_on_minimap(const Scene& scene, RenderContext& context) {
    if (context.viewport() == nullptr) return;
    scene.each<pixel::Light>([&](const Entity& entity, const pixel::Light& light) {
        const Color color = entity.has<Player>() ? colors::white : light.color;
        context.fill(Rect::centered(context.position(entity), {28, 28}), color, {layers::above});
    });
}

void set_up(Scene& scene) {
    scene.add_bundle<topdown::TopDownBundle>();
    scene.register_component<Descent>("Descent");
    scene.singleton<maps::TravelSettings>() = {.fade_seconds = 0.5F, .wipe = Wipe::circle};
    scene.prefabs().add("stairs", build_stairs);
    scene.prefabs().extend("player", [](Entity& hero) {
        hero.add<pixel::Light>({Color::rgb(0xffc880), 120, 1.3F, {0, -5}, 0.12F, pixel::Shadow::soft});
    });
    scene.spawn().add<Viewport>({.area = {{260, 140}, {56, 36}},
                                 .tint = colors::white.faded(0.85F),
                                 .camera = {.zoom = 1.0F / 16},
                                 .player = 0,
                                 .last_layer = layers::light - 1});
    scene.add_system("Marks", Pass::render, mark_on_minimap);
    scene.session<Descent>().seed = scene.random().bits();
    maps::load(scene, define_cave(scene, 1));
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Dungeon", .description = "Find the stairs in the dark."}, set_up);
}
