#include <ratios.hpp>

#include <septet/bullet.hpp>
#include <septet/bullet/native.hpp>

#include <deque>

namespace septet::bench {
namespace {

constexpr int physics_warm_up = 150; ///< Steps, in which the sleepers fall asleep.
constexpr int physics_steps = 200;

/// Where the bodies start. The active ones, boxes and balls in heaps, are given no threshold to sleep under; the rest
/// are stacks of boxes.
struct BodyLayout {
    struct Start {
        glm::vec3 at;
        bool ball;
        bool active;
    };
    std::vector<Start> starts;

    BodyLayout(std::int64_t active, std::int64_t asleep) {
        Random random(1);
        const auto cell = [](int i, int high) {
            const glm::ivec3 place(i / high % 20, i % high, i / high / 20);
            return glm::vec3(place);
        };
        for (int i = 0; i < active; ++i) {
            const glm::vec2 aside = random.direction() * 0.1F;
            starts.push_back({cell(i, 5) * 1.3F + glm::vec3(aside.x, 1, aside.y), i % 3 == 0, true});
        }
        for (int i = 0; i < asleep; ++i)
            starts.push_back({cell(i, 2) * glm::vec3(2, 1, 2) + glm::vec3(-140, 0.5F, 0), false, false});
    }
};

/// The same world in Bullet alone, with no motion states and no boxes renewed for what sleeps.
class BareWorld {
public:
    explicit BareWorld(const BodyLayout& layout) {
        world_.setGravity({0, -9.81F, 0});
        world_.setForceUpdateAllAabbs(false);
        add(floor_, 0, {0, -0.5F, 0});
        for (const BodyLayout::Start& start : layout.starts) {
            btRigidBody& body = add(start.ball ? static_cast<btCollisionShape&>(ball_) : box_, 1, start.at);
            body.setSleepingThresholds(start.active ? 0 : 0.1F, start.active ? 0 : 0.1F);
        }
    }

    void step() { world_.stepSimulation(1.0F / 60, 0); }
    glm::vec3 position(std::size_t index) const {
        const btVector3& at = bodies_[index + 1].getCenterOfMassPosition();
        return {at.x(), at.y(), at.z()};
    }

private:
    btRigidBody& add(btCollisionShape& shape, float mass, glm::vec3 at) {
        btVector3 inertia;
        shape.calculateLocalInertia(mass, inertia);
        btRigidBody& body = bodies_.emplace_back(mass, nullptr, &shape, inertia);
        body.translate({at.x, at.y, at.z});
        body.setFriction(std::sqrt(bullet::Collider{}.friction));
        world_.addRigidBody(&body);
        return body;
    }

    btBoxShape floor_{{150, 0.5F, 150}};
    btBoxShape box_{{0.5F, 0.5F, 0.5F}};
    btSphereShape ball_{0.5F};
    std::deque<btRigidBody> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

void step_rigid_bodies(benchmark::State& state) {
    const BodyLayout layout(state.range(0), state.range(1));
    Scene scene;
    scene.add_bundle<bullet::BulletBundle>();
    Entity& floor = scene.spawn({0, -0.5F, 0});
    floor.add<bullet::Collider>({.size = {300, 1, 300}});
    floor.add<bullet::Solid>();
    std::vector<Entity*> entities;
    for (const BodyLayout::Start& start : layout.starts) {
        Entity& entity = *entities.emplace_back(&scene.spawn(start.at));
        entity.add<bullet::Collider>({.shape = start.ball ? bullet::Shape::sphere : bullet::Shape::box});
        entity.add<bullet::Body>();
    }
    scene.step();
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (layout.starts[i].active) bullet::native_body(*entities[i])->setSleepingThresholds(0, 0);
    }
    for (int i = 1; i < physics_warm_up; ++i) scene.step();
    BareWorld bare(layout);
    for (int i = 0; i < physics_warm_up; ++i) bare.step();
    by_turns(state, [&] { scene.step(); }, [&] { bare.step(); });

    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities[i]->position != bare.position(i)) return state.SkipWithError("a body is not where Bullet has it");
        if (entities[i]->get<bullet::Body>().asleep == layout.starts[i].active)
            return state.SkipWithError("the wrong bodies are asleep");
    }
}

void as_physics(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(physics_steps)->Repetitions(3)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(step_rigid_bodies)->Name("bullet/active")->Args({2000, 0})->Apply(as_physics);
// One body is awake, or the step would be skipped.
BENCHMARK(step_rigid_bodies)->Name("bullet/asleep")->Args({1, 2000})->Apply(as_physics);
BENCHMARK(step_rigid_bodies)->Name("bullet/all_asleep")->Args({0, 2000})->Apply(as_physics);
const Ratio active_bodies("bullet/active", "bullet/active/peer", 1.1);
const Ratio sleeping_bodies("bullet/asleep", "bullet/asleep/peer", 1.1);
const Ratio sleep_against_action("bullet/asleep", "bullet/active", 0.1);
const Ratio rest_against_action("bullet/all_asleep", "bullet/active", 0.02);

} // namespace
} // namespace septet::bench
