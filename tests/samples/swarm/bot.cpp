#include "bot.hpp"

#include <support/process.hpp>

#include <septet/survivors.hpp>

#include <algorithm>

namespace swarm::test {
using namespace septet;
namespace {

constexpr int steps_a_decision = 10;
constexpr float sight = 110;      ///< Pixels.
constexpr float wary_within = 34; ///< Pixels.

struct Threat {
    glm::vec2 at;
    float speed;
    float damage;
};

/// What the bot sees.
struct Surroundings {
    const TileGrid& grid;
    glm::vec2 here;
    float speed;
    std::vector<Threat> threats{};
    glm::vec2 goal{};
};

Surroundings look_round(Scene& scene, Entity& witch) {
    Surroundings seen{scene.singleton<TileGrid>(), witch.position, witch.get<survivors::Mover>().speed};
    scene.each<const survivors::Hunter>([&](Entity& enemy, const survivors::Hunter& hunter) {
        const float x = enemy.position.x - seen.here.x;
        const float y = enemy.position.y - seen.here.y;
        if (x * x + y * y >= sight * sight) return;
        seen.threats.push_back({enemy.position, enemy.get<survivors::Mover>().speed, hunter.damage});
    });
    const auto& health = witch.get<combat::Health>();
    seen.goal = seen.grid.bounds().center();
    float best = 0;
    scene.each<const survivors::Gem>([&](Entity& entity, const survivors::Gem& gem) {
        const auto& pickup = entity.get<props::Pickup>();
        const float heals = pickup.item.empty() ? 0 : static_cast<float>(pickup.count);
        const float worth = static_cast<float>(gem.experience) + std::min(heals, health.max - health.current);
        const float appeal = std::sqrt(worth) / (glm::distance(glm::vec2(entity.position), seen.here) + 20);
        if (appeal <= best || entity.has<props::Attracted>()) return;
        if (!motion::is_exposed({&entity, {{-2, -4}, {4, 4}}}, motion::center_of(witch)))
            return; // it finds no way round
        best = appeal;
        seen.goal = entity.position;
    });
    return seen;
}

bool is_open(const TileGrid& grid, glm::vec2 feet) {
    return std::ranges::all_of(std::array<glm::vec2, 4>{{{-4, -1}, {4, -1}, {-4, -9}, {4, -9}}}, [&](glm::vec2 corner) {
        const Terrain& terrain = grid.at(grid.cell_at(feet + corner));
        return !terrain.solid && terrain.surface == Surface::plain;
    });
}

/// How bad it would be to walk that way for the next moments.
float cost_of(const Surroundings& seen, glm::vec2 way) {
    float cost = 0;
    glm::vec2 at = seen.here;
    constexpr float moment = 0.2F;
    for (int i = 1; i <= 3; ++i) {
        const glm::vec2 next = at + way * seen.speed * moment;
        if (is_open(seen.grid, next)) {
            at = next;
        } else {
            cost += 3;
        }
        for (const Threat& threat : seen.threats) {
            const float gap = std::hypot(threat.at.x - at.x, threat.at.y - at.y);
            const float nearness = 1 - (gap - threat.speed * moment * static_cast<float>(i)) / wary_within;
            if (nearness > 0) cost += nearness * nearness * threat.damage / static_cast<float>(i);
        }
    }
    return cost + glm::distance(at, seen.goal) * 0.06F;
}

glm::ivec2 best_way(const Surroundings& seen, glm::ivec2 last) {
    glm::ivec2 best{};
    float least = std::numeric_limits<float>::infinity();
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 way{i % 3 - 1, i / 3 - 1};
        // Keeping on carries it past what is in the way, and standing still gathers nothing.
        const float habit = way == glm::ivec2(0) ? 1.5F : (way == last ? -0.8F : 0.0F);
        const float cost = cost_of(seen, direction_of(glm::vec2(way))) + habit;
        if (cost >= least) continue;
        least = cost;
        best = way;
    }
    return best;
}

void steer(Playtest& game, glm::ivec2& held, glm::ivec2 way) {
    const auto turn = [&](const char* action, bool was, bool is) {
        if (was != is) is ? game.press(action) : game.release(action);
    };
    turn("left", held.x < 0, way.x < 0);
    turn("right", held.x > 0, way.x > 0);
    turn("up", held.y < 0, way.y < 0);
    turn("down", held.y > 0, way.y > 0);
    held = way;
}

} // namespace

PlaytestOptions options_for(std::uint64_t seed) {
    return {.assets = septet::test::project_file("samples/swarm/assets"), .seed = seed};
}

void begin_run(Playtest& game) {
    game.step(30);
    game.tap("confirm");
    if (!game.step_until([&] { return game.scene().first<survivors::Survivor>() != nullptr; }, 5)) {
        throw Error("the title menu did not start the game");
    }
}

bool play_run(Playtest& game) {
    Scene& scene = game.scene();
    const auto& run = scene.singleton<survivors::Run>();
    glm::ivec2 held{};
    while (run.outcome == survivors::RunOutcome::open) {
        const std::uint64_t before = scene.frame();
        steer(game, held, best_way(look_round(scene, *scene.first<survivors::Survivor>()), held));
        game.step(steps_a_decision);
        if (scene.frame() != before) continue;
        // The world stands still, so there are cards.
        steer(game, held, {});
        game.step(20);
        for (std::uint64_t i = 0; i < before % 3; ++i) game.tap("right");
        game.tap("confirm");
    }
    steer(game, held, {});
    return run.outcome == survivors::RunOutcome::won;
}

} // namespace swarm::test
