#include <ratios.hpp>

#include <navigation/src/world.hpp>
#include <septet/combat.hpp>
#include <septet/navigation.hpp>

#include <glm/gtc/type_ptr.hpp>

namespace septet::bench {
namespace {

constexpr float room_side = 8;
constexpr int chaser_count = 200;
constexpr int chase_steps = 300;
constexpr float chase_speed = 5;

/// Rooms in rows, each with a pillar, and with a doorway to each neighbour.
void build_rooms(Scene& scene, glm::ivec2 rooms) {
    scene.add_bundle<navigation::NavigationBundle>();
    const auto add_block = [&](glm::vec3 at, glm::vec3 size) {
        Entity& block = scene.spawn(at);
        block.add<bullet::Collider>({.size = size});
        block.add<bullet::Solid>();
    };
    for (int x = 0; x < rooms.x; ++x) {
        for (int z = 0; z < rooms.y; ++z) {
            const glm::vec3 corner = glm::vec3(x, 0, z) * room_side;
            add_block(corner + glm::vec3(4, -0.1F, 4), {8, 0.2F, 8});
            add_block(corner + glm::vec3(5.5F, 1.5F, 5.5F), {0.6F, 3, 0.6F});
            add_block(corner + glm::vec3(0, 1.5F, 0), {6, 3, 0.2F});
            add_block(corner + glm::vec3(0, 1.5F, 0), {0.2F, 3, 6});
        }
    }
}

/// The target runs round the middle room.
glm::vec3 target_at(int step) {
    const glm::vec2 spoke = rotated({3, 0}, static_cast<float>(step) / 60);
    return {28 + spoke.x, 0, 28 + spoke.y};
}

/// Detour's crowd alone, which also moves its agents. It has our parameters, and plans paths as often as we do.
class BareCrowd {
public:
    BareCrowd(dtNavMesh& mesh, std::span<const glm::vec3> starts) : planned_(starts.size()) {
        query_.init(&mesh, 16384);
        crowd_.init(256, 0.3F, &mesh);
        dtObstacleAvoidanceParams avoidance = *crowd_.getObstacleAvoidanceParams(0);
        avoidance.velBias = 0.5F;
        avoidance.horizTime = 1;
        avoidance.adaptiveDepth = 3;
        crowd_.setObstacleAvoidanceParams(0, &avoidance);
        const dtCrowdAgentParams params{0.3F, 1.8F, 1000, chase_speed, 2.4F, 9, 0.5F};
        for (const glm::vec3& start : starts) crowd_.addAgent(&start.x, &params);
    }

    void step(int number) {
        const glm::vec3 target = target_at(number);
        const glm::vec3 reach(0.8F);
        glm::vec3 goal{};
        dtPolyRef polygon = 0;
        query_.findNearestPoly(&target.x, &reach.x, &filter_, &polygon, &goal.x);
        int plans_left = 16;
        for (int index = 0; auto& [planned_goal, due] : planned_) {
            dtCrowdAgent& agent = *crowd_.getEditableAgent(index++);
            agent.params.updateFlags =
                DT_CROWD_OPTIMIZE_VIS | (agent.nneis > 0 ? DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION : 0);
            if (agent.targetState == DT_CROWDAGENT_TARGET_VALID)
                agent.corridor.moveTargetPosition(&goal.x, &query_, &filter_);
            if (number >= due && glm::distance(planned_goal, goal) > 1 && plans_left-- > 0) {
                std::array<dtPolyRef, 255> path{};
                int count = 0;
                query_.findPath(agent.corridor.getFirstPoly(), polygon, agent.npos, &goal.x, &filter_, path.data(),
                                &count, static_cast<int>(path.size()));
                agent.corridor.setCorridor(&goal.x, path.data(), count);
                agent.targetState = DT_CROWDAGENT_TARGET_VALID;
                planned_goal = goal;
                due = number + 24;
            }
            agent.targetRef = agent.corridor.getLastPoly();
        }
        crowd_.update(1.0F / 60, nullptr);
    }
    glm::vec3 position(int index) { return glm::make_vec3(crowd_.getAgent(index)->npos); }

private:
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    dtCrowd crowd_;
    std::vector<std::pair<glm::vec3, int>> planned_;
};

/// The agents glide, since a character's collisions are Bullet's work and the peer has none.
void chase_in_rooms(benchmark::State& state) {
    Scene scene;
    build_rooms(scene, {7, 7});
    scene.add_bundle<combat::CombatRules>();
    scene.add_system("Glide", Pass::physics, [](Scene& in) {
        in.each<const Intent>([&](Entity& entity, const Intent& intent) {
            entity.position += glm::vec3(intent.move.x, 0, intent.move.y) * (chase_speed * in.dt());
        });
    });
    Entity& target = scene.spawn(target_at(0));
    scene.step();
    std::vector<glm::vec3> starts;
    std::vector<const Entity*> chasers;
    for (int i = 0; i < chaser_count; ++i) {
        const glm::ivec3 start = glm::ivec3(i % 7, 0, i / 7 % 7) * 8 + glm::ivec3(2 + i / 49, 0, 2);
        Entity& chaser = scene.spawn(starts.emplace_back(start));
        chaser.add<Intent>();
        chaser.add<combat::Chase>({.target = target.id()});
        chasers.push_back(&chaser);
    }
    BareCrowd bare(navigation::World::of(scene)->mesh.detour(), starts);
    int step = 0;
    const auto ours = [&] {
        target.position = target_at(++step);
        scene.step();
    };
    by_turns(state, ours, [&] { bare.step(step); });

    float our_gain = 0;
    float bare_gain = 0;
    for (int i = 0; const Entity* chaser : chasers) {
        const float before = glm::distance(starts[static_cast<std::size_t>(i)], target.position);
        our_gain += before - glm::distance(chaser->position, target.position);
        bare_gain += before - glm::distance(bare.position(i++), target.position);
    }
    if (bare_gain < 5 * chaser_count || std::abs(our_gain / bare_gain - 1) > 0.1F)
        state.SkipWithError("the two crowds have not come equally far");
}

void build_level(benchmark::State& state) {
    const auto build = [&](glm::ivec2 rooms) {
        Scene scene;
        build_rooms(scene, rooms);
        scene.step();
        if (!navigation::find_path(scene, {2, 0, 2}, glm::vec3(rooms.x, 0, rooms.y) * room_side - glm::vec3(4, 0, 4)))
            state.SkipWithError("no way leads across the level");
    };
    by_turns(state, [&] { build({10, 16}); }, [&] { build({4, 4}); });
}

void open_door(benchmark::State& state) {
    Scene scene;
    build_rooms(scene, {2, 1});
    Entity& door = scene.spawn({8, 1.5F, 5.5F});
    door.add<bullet::Collider>({.size = {0.1F, 3, 5}});
    door.add<navigation::Obstacle>();
    scene.step();
    while (state.KeepRunning()) {
        door.enable<bullet::Collider>(!door.has<bullet::Collider>());
        scene.step();
    }
    if (navigation::find_path(scene, {4, 0, 4}, {12, 0, 4}).has_value() == door.has<bullet::Collider>())
        state.SkipWithError("the mesh has not followed the door");
}

void as_navigation(benchmark::internal::Benchmark* benchmark) {
    benchmark->Repetitions(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK(chase_in_rooms)->Name("navigation/chase")->Iterations(chase_steps)->UseManualTime()->Apply(as_navigation);
BENCHMARK(build_level)->Name("navigation/build_10x")->Iterations(1)->UseManualTime()->Apply(as_navigation);
BENCHMARK(open_door)->Name("navigation/door")->Apply(as_navigation);
const Ratio chasing_agents("navigation/chase", "navigation/chase/peer", 1.2);
const Ratio ten_times_the_level("navigation/build_10x", "navigation/build_10x/peer", 13);

} // namespace
} // namespace septet::bench
