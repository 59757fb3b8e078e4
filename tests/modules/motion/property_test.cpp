#include "jumble.hpp"

#include <numeric>

namespace septet::motion {

namespace {

/// A walled room with `marks` strewn in it.
std::vector<std::string> random_room(Random& random, std::string_view marks, float share) {
    std::vector<std::string> rows(14, std::string(20, '#'));
    for (std::size_t y = 1; y + 1 < rows.size(); ++y) {
        for (std::size_t x = 1; x + 1 < rows[y].size(); ++x)
            rows[y][x] = random.chance(share) ? random.pick(marks) : ' ';
    }
    return rows;
}

const Rect room_inside{{16, 16}, {288, 192}};

Collider random_collider(Random& random) {
    return {.size = {random.real(2, 22), random.real(2, 22)},
            .shape = random.chance(0.3F) ? Shape::circle : Shape::box};
}

glm::vec2 free_place(World& world, Random& random, const Collider& collider) {
    for (;;) {
        const glm::vec2 at = random.point_in(room_inside);
        if (!is_blocked(world.scene, collider.bounds(at))) return at;
    }
}

template <class Other> bool shape_overlaps(const Entity& entity, const Other& other, float slack = 0) {
    const Rect box = box_of(entity).grown(glm::vec2(-slack));
    return entity.get<Collider>().shape == Shape::box ? overlaps(box, other)
                                                      : overlaps(Circle{box.center(), box.size.x / 2}, other);
}

bool in_whole_wall(const TileGrid& grid, const Entity& entity) {
    const glm::ivec2 middle = grid.cell_at(center_of(entity));
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 cell = middle + glm::ivec2(i % 3 - 1, i / 3 - 1);
        if (grid.at(cell).solid && shape_overlaps(entity, grid.rect_of(cell), 0.005F)) return true;
    }
    return false;
}

} // namespace

TEST_CASE("bodies thrown about at random are never inside a wall") {
    const auto seed = GENERATE(range(0U, 16U));
    Random random(seed);
    const bool slopes = seed % 4 >= 2;
    World world(seed % 2 == 0 ? View::top_down : View::side, random_room(random, slopes ? "##-|/`ab" : "###-|", 0.18F));
    const TileGrid& grid = world.scene.singleton<TileGrid>();
    std::vector<Entity*> bodies;
    for (int i = 0; i < 16; ++i) {
        const Collider collider = random_collider(random);
        const Body body{.bounce = i % 3 == 0 ? 0.8F : 0, .corner_nudge = i % 2 == 0 ? 4.0F : 0, .pushes = true};
        bodies.push_back(&world.body(free_place(world, random, collider), body, collider));
        if (i % 4 == 1) bodies.back()->add<Solid>();
        if (i % 8 == 1) bodies.back()->add<Pushable>();
    }
    for (int i = 0; i < 2; ++i) {
        world.lift(random.point_in(room_inside), random.point_in(room_inside), 80, i == 0).get<Collider>().layer =
            layer::props;
    }
    for (int frame = 0; frame < 400; ++frame) {
        for (Entity* entity : bodies) {
            if (random.chance(0.1F))
                entity->get<Body>().velocity = random.direction() * random.real(0, random.chance(0.1F) ? 9000 : 300);
        }
        world.step();
        for (const Entity* entity : bodies) {
            // Beside a slope a corner may sink into the wall that holds the slope up.
            const bool is_box = entity->get<Collider>().shape == Shape::box;
            const bool inside = slopes ? is_box && is_blocked(world.scene, box_of(*entity), {layer::walls})
                                       : in_whole_wall(grid, *entity);
            if (inside || !grid.bounds().contains(center_of(*entity))) {
                FAIL("seed " << seed << ", frame " << frame << ": "
                             << to_json(to_value(box_of(*entity)), JsonStyle::one_line) << " from "
                             << to_json(to_value(entity->previous_position()), JsonStyle::one_line));
            }
        }
    }
    CHECK(world.scene.frame() == 400);
}

TEST_CASE("bodies among walls move the same to the bit with and without a slope somewhere else") {
    // Without one, most take a shorter way through the code.
    const auto seed = GENERATE(range(0U, 4U));
    const auto history = [&](bool slope) {
        Random random(seed);
        std::vector<std::string> rows = random_room(random, "###-|~", 0.25F);
        rows.insert(rows.end(), 8, std::string(20, '#'));
        if (slope) rows.back()[5] = '/';
        World world(View::top_down, rows);
        world.scene.singleton<MotionSettings>().fenced = seed % 2 == 0;
        std::vector<Entity*> bodies;
        for (int i = 0; i < 60; ++i) {
            const Collider collider{
                .size = {random.real(2, 30), random.real(2, 30)}, .offset = random.direction(), .mask = layer::none};
            const Body body{.blocked_by = i % 2 == 0 ? layer::any : layer::any | layer::water,
                            .bounce = i % 3 == 0 ? 0.7F : 0};
            bodies.push_back(&world.body(random.point_in({{40, 40}, {240, 140}}), body, collider));
        }
        std::vector<glm::vec2> log;
        for (int frame = 0; frame < 200; ++frame) {
            for (Entity* entity : bodies) {
                auto& body = entity->get<Body>();
                log.insert(log.end(), {feet(*entity), body.velocity, body.blocked});
                if (random.chance(0.1F)) body.velocity = random.direction() * random.real(0, 280);
                if (random.chance(0.5F)) body.drift = random.direction() * 20.0F;
            }
            world.step();
        }
        return log;
    };
    const std::vector<glm::vec2> log = history(false);
    CHECK(std::count(log.begin(), log.end(), glm::vec2(1, 0)) > 200);
    const bool equal = history(true) == log;
    CHECK(equal);
}

TEST_CASE("the broad phase finds just what testing all pairs finds, whatever changes between steps") {
    Jumble jumble(GENERATE(range(0U, 12U)), 260);
    for (int frame = 0; frame < 8; ++frame) {
        jumble.stir();
        jumble.step();
        REQUIRE(jumble.scene.singleton<Contacts>().all().size() > 50);
        jumble.require_right_contacts(1);
    }
}

TEST_CASE("positions, contacts and events do not depend on spawn order") {
    const auto seed = GENERATE(range(0U, 6U));
    const auto history = [&](std::uint64_t shuffle) {
        Random random(seed);
        World world(seed % 2 == 0 ? View::top_down : View::side, random_room(random, "##-/", 0.08F));
        std::vector<std::size_t> order(30);
        std::iota(order.begin(), order.end(), 0);
        Random(shuffle).shuffle(order);
        std::vector<Entity*> cast(order.size());
        for (const std::size_t i : order) {
            Random own(std::uint64_t{seed} * 100 + i);
            const Collider collider = random_collider(own);
            const glm::vec2 at = free_place(world, own, collider);
            cast[i] = i < 3   ? &world.lift(at, own.point_in(room_inside), 50, i == 0)
                      : i < 9 ? &world.crate(at)
                              : &world.body(at, {.corner_nudge = 3, .pushes = true}, collider);
            cast[i]->set_name(std::to_string(i));
            if (i >= 9 && i < 13) cast[i]->add<Solid>();
            if (i >= 13 && i < 22) cast[i]->add<Crowd>();
            if (i >= 22) cast[i]->add<Trigger>();
        }
        std::vector<std::string> log;
        const auto note = [&](EntityId a, const char* what, EntityId b) {
            log.push_back(std::string(world.scene.find(a)->name()) + what + std::string(world.scene.find(b)->name()));
        };
        world.scene.on<TriggerEntered>([&](const TriggerEntered& event) { note(event.trigger, " in ", event.other); });
        world.scene.on<TriggerExited>([&](const TriggerExited& event) { note(event.trigger, " out ", event.other); });
        world.scene.on<Crushed>([&](const Crushed& event) { note(event.entity, " crushed ", event.by); });
        for (int frame = 0; frame < 200; ++frame) {
            for (std::size_t i = 9; i < cast.size(); ++i) {
                if (random.chance(0.1F)) cast[i]->get<Body>().velocity = random.direction() * 200.0F;
            }
            world.step();
        }
        for (const Contact& contact : world.scene.singleton<Contacts>().all())
            note(contact.entity, " on ", contact.other);
        for (const Entity* entity : cast) log.push_back(to_json(to_value(entity->position), JsonStyle::one_line));
        return log;
    };
    const std::vector<std::string> first = history(1);
    const std::vector<std::string> second = history(2);
    REQUIRE(first.size() > 40);
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) REQUIRE(first[i] == second[i]);
    CHECK(first.size() == second.size());
}

TEST_CASE("A* finds ways as short as those of a whole flow field") {
    Random random(GENERATE(range(0U, 8U)));
    World world(View::top_down, random_room(random, "#", 0.25F));
    const PathOptions options{.diagonal = random.chance(0.5F)};
    const auto node = [&] {
        const glm::vec2 middle = free_place(world, random, {.size = options.size}) - glm::vec2(0, 4);
        return glm::floor(middle / 16.0F) * 16.0F + glm::vec2(8, 12);
    };
    const glm::vec2 goal = node();
    FlowField field;
    field.build(world.scene, {&goal, 1}, options);
    for (int i = 0; i < 20; ++i) {
        glm::vec2 at = node();
        const auto distance = field.distance(at);
        const auto path = find_path(world.scene, at, goal, options);
        REQUIRE(path.has_value() == distance.has_value());
        if (!path) continue;
        float length = 0;
        for (const glm::vec2 point : *path) length += glm::distance(std::exchange(at, point), point);
        REQUIRE(length == Approx(*distance).margin(0.01));
    }
}

} // namespace septet::motion
