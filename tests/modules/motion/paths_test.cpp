#include "world.hpp"

namespace septet::motion {
namespace {

/// A room of 8 x 6 cells with whole tiles, part tiles and solids. All lie on whole pixels, as do the walker's edges, so
/// a flood fill by pixels is exact.
struct Clutter : World {
    static constexpr int width = 128;
    static constexpr int height = 96;

    Clutter(Random& random, glm::ivec2 walker) : size(walker) {
        auto& grid = scene.singleton<TileGrid>() = TileGrid({{0, 0}, {width / 16, height / 16}}, {16, 16});
        scene.singleton<MotionSettings>().fenced = true;
        const auto below = [&](int end) { return static_cast<int>(random.real() * static_cast<float>(end)); };
        const std::array<Rect, 4> halves{{{{0, 0}, {8, 16}}, {{8, 0}, {8, 16}}, {{0, 0}, {16, 8}}, {{0, 8}, {16, 8}}}};
        const float density = 3.2F / static_cast<float>(std::max({walker.x, walker.y, 6}));
        const bool irregular = random.chance(0.5F);
        for (int y = 0; y < height / 16; ++y) {
            for (int x = 0; x < width / 16; ++x) {
                if (!random.chance(density)) continue;
                const Rect cell = grid.rect_of({x, y});
                Rect box = halves[static_cast<std::size_t>(below(4))];
                if (irregular) box = {{below(8), below(8)}, {1 + below(8), 1 + below(8)}};
                if (random.chance(0.25F)) {
                    box = {{0, 0}, cell.size};
                    grid.set({x, y}, {.solid = true});
                } else if (irregular && random.chance(0.5F)) {
                    box = {{below(16), below(16)}, {1 + below(20), 1 + below(20)}};
                    solid(cell.position + glm::vec2(box.center().x, box.bottom()), box.size);
                } else {
                    grid.set({x, y}, {.boxes = {box}});
                }
                forbid(box.moved(cell.position));
            }
        }
        step();
    }

    /// By the walker's top left corner: 0 where it does not fit, 1 where it does, and 2 where the fill has reached.
    int& at(glm::ivec2 corner) { return *(marks.begin() + std::ptrdiff_t{corner.y} * width + corner.x); }
    IntRect corners() const { return {{0, 0}, glm::ivec2(width, height) - size + 1}; }
    glm::vec2 feet_at(glm::ivec2 corner) const { return glm::vec2(corner) + glm::vec2(size) * glm::vec2(0.5F, 1); }

    void forbid(const Rect& box) {
        const IntRect area =
            IntRect{glm::ivec2(box.position) - size + 1, glm::ivec2(box.size) + size - 1}.clipped(corners());
        for (int y = 0; y < area.size.y; ++y) {
            for (int x = 0; x < area.size.x; ++x) at(area.position + glm::ivec2(x, y)) = 0;
        }
    }
    glm::ivec2 free_corner(Random& random) {
        while (true) {
            const glm::ivec2 corner = glm::vec2{random.real(), random.real()} * glm::vec2(corners().size);
            if (at(corner) != 0) return corner;
        }
    }
    void flood(glm::ivec2 from) {
        const IntRect inside = corners();
        for (std::vector<glm::ivec2> open{from}; !open.empty();) {
            const glm::ivec2 p = open.back();
            open.pop_back();
            if (!inside.contains(p) || at(p) != 1) continue;
            at(p) = 2;
            open.insert(open.end(), {{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}});
        }
    }

    glm::ivec2 size;
    std::vector<int> marks = std::vector<int>(std::size_t{width} * height, 1);
};

} // namespace

TEST_CASE("a path and a flow field lead wherever a flood fill does, and a body can walk both") {
    const unsigned seed = GENERATE(range(0U, 60U));
    Random random(seed);
    const glm::ivec2 size =
        seed % 3 == 0 ? glm::vec2(8) : glm::vec2{random.real(3.0F, 22.0F), random.real(3.0F, 22.0F)};
    Clutter world(random, size);
    const PathOptions options{.size = size, .diagonal = seed % 4 != 1};
    const glm::ivec2 end = world.free_corner(random);
    const glm::vec2 goal = world.feet_at(end);
    world.flood(end);
    FlowField field;
    field.build(world.scene, {&goal, 1}, options);
    CAPTURE(seed, size, goal);

    std::vector<std::pair<Entity*, glm::vec2>> followers;
    std::vector<Entity*> routed;
    const Collider collider{.size = size, .mask = layer::none};
    for (int i = 0; i < 6; ++i) {
        const glm::ivec2 start = world.free_corner(random);
        const glm::vec2 from = world.feet_at(start);
        CAPTURE(from);
        const auto path = find_path(world.scene, from, goal, options);
        REQUIRE(path.has_value() == (world.at(start) == 2));
        REQUIRE(field.distance(from).has_value() == path.has_value());
        if (!path || i % 2 == 0) continue;
        routed.push_back(&world.body(from, {}, collider));
        routed.back()->add<Route>({.points = *path, .speed = 180, .end = RouteEnd::stop});
        followers.emplace_back(&world.body(from, {}, collider), from);
    }

    const float speed = random.real(60.0F, 150.0F);
    for (int frame = 0; frame < 900 && !(followers.empty() && routed.empty()); ++frame) {
        for (const auto& [walker, from] : followers)
            walker->get<Body>().velocity = field.direction(walker->position) * speed;
        world.step();
        std::erase_if(followers, [&](const auto& one) { return close(feet(*one.first), goal, 3); });
        std::erase_if(routed, [&](const Entity* walker) { return close(feet(*walker), goal); });
    }
    for (const Entity* walker : routed) FAIL_CHECK("a route stopped at " << to_json(to_value(feet(*walker))));
    for (const auto& [walker, from] : followers)
        FAIL_CHECK("the field led from " << to_json(to_value(from)) << " only to " << to_json(to_value(feet(*walker))));
}

TEST_CASE("a path passes between round solids, also in a scene with no grid") {
    World world;
    for (const glm::vec2 at : {glm::vec2(0, 0), glm::vec2(37, 37)})
        world.solid(at + glm::vec2(0, 20), {40, 40}).get<Collider>().shape = Shape::circle;
    world.step();
    const glm::vec2 from{0, 40};
    const glm::vec2 to{37, 3};
    CHECK_FALSE(find_path(world.scene, from, to, {.size = {10, 10}, .range = 80}));
    CHECK(find_path(world.scene, from, to, {.size = {10, 10}}));
    const auto path = find_path(world.scene, from, to, {.size = {6, 6}, .range = 80});
    REQUIRE(path);
    Entity& walker = world.body(from, {}, {.size = {6, 6}});
    walker.add<Route>({.points = *path, .speed = 120, .end = RouteEnd::stop});
    world.step(60);
    CHECK(close(feet(walker), to));
}

} // namespace septet::motion
