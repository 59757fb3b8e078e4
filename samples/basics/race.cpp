// Bullet's vehicles, for two in split screen: three laps of a circuit. Red drives with WASD and has its handbrake on
// Space; blue has the arrows and /. Pads work too. A car drives itself until its player takes over.

#include <septet/app.hpp>
#include <septet/bullet.hpp>
#include <septet/polygon.hpp>
#include <septet/ui.hpp>

#include <algorithm>

using namespace septet;
using bullet::Vehicle;
using polygon::Model;
using polygon::Visual;

namespace {

constexpr int laps = 3;
constexpr float countdown_seconds = 3;
constexpr float seconds_to_rescue = 2;
constexpr float speed_on_grass = 0.55F;

/// Scene component.
struct Race {
    std::vector<EntityId> gates{}; ///< In order round the circuit. The first is the start and the finish.
    float clock = -countdown_seconds;
    EntityId winner{};

    EntityId gate(int number) const { return gates[static_cast<std::size_t>(number) % gates.size()]; }
    int lap_at(int gates_passed) const { return std::max(gates_passed - 1, 0) / static_cast<int>(gates.size()) + 1; }
    void visit(IVisitor& v) {
        v.field("gates", gates);
        v.field("clock", clock);
        v.field("winner", winner);
    }
};

struct Racer {
    int gates_passed = 0;
    float passed_at = 0; ///< The race's clock at its last gate.
    float lap_began = 0;
    std::optional<float> best_lap{};
    float stuck_seconds = 0;
    bool autopilot = true;

    bool leads(const Racer& other) const {
        return std::pair(gates_passed, -passed_at) > std::pair(other.gates_passed, -other.passed_at);
    }
    void visit(IVisitor& v) {
        v.field("gates_passed", gates_passed, {.min = 0});
        v.field("passed_at", passed_at);
        v.field("lap_began", lap_began);
        v.field("best_lap", best_lap);
        v.field("stuck_seconds", stuck_seconds);
        v.field("autopilot", autopilot);
    }
};

/// A point of the car's own half of the road, so many metres beyond a gate.
glm::vec3 lane_at(const Entity& car, int gate_number, float ahead = 0) {
    const Entity& gate = *car.scene().find(car.scene().singleton<Race>().gate(gate_number));
    const float left = car.get<Player>().index == 0 ? 2.2F : -2.2F;
    return gate.position + gate.get<Orientation>().rotation * glm::vec3(left, 0.5F, ahead);
}

void put_on_road(Entity& car, int gate_number, float ahead) {
    car.teleport(lane_at(car, gate_number, ahead));
    car.get<Orientation>() = car.scene().find(car.scene().singleton<Race>().gate(gate_number))->get<Orientation>();
    car.get<bullet::Body>().velocity = car.get<bullet::Body>().angular_velocity = {};
}

void start_race(Scene& scene) {
    auto& race = scene.singleton<Race>();
    race = {.gates = race.gates};
    scene.each<Racer>([](Entity& car, Racer& racer) {
        racer = {.autopilot = racer.autopilot};
        put_on_road(car, 0, -7);
    });
}

/// Steers for the gate after the next, and brakes for a bend beyond that.
glm::vec2 autopilot_move(const Entity& car, int next_gate) {
    const auto angle_to = [&](int gate_number) {
        const glm::vec3 way = lane_at(car, gate_number) - car.position;
        const glm::vec3 front = car.get<Orientation>().front();
        return std::atan2(cross({front.x, front.z}, glm::vec2(way.x, way.z)), front.x * way.x + front.z * way.z);
    };
    const float safe_speed = std::max(30 - 22 * std::abs(angle_to(next_gate + 2)), 12.0F);
    return {glm::clamp(2.2F * angle_to(next_gate + 1), -1.0F, 1.0F), car.get<Vehicle>().speed < safe_speed ? -1 : 1};
}

void drive(Scene& scene) {
    auto& race = scene.singleton<Race>();
    race.clock += scene.dt();
    if (race.winner && (scene.input().pressed("interact", 0) || scene.input().pressed("interact", 1)))
        start_race(scene);
    scene.each<Racer, Vehicle, Intent>([&](Entity& car, Racer& racer, Vehicle& vehicle, Intent& intent) {
        racer.autopilot = racer.autopilot && intent.move == glm::vec2(0);
        if (racer.autopilot || race.lap_at(racer.gates_passed) > laps)
            intent.move = autopilot_move(car, racer.gates_passed);
        vehicle.stunned = race.clock < 0;
        const auto is_on_grass = [&](const bullet::Wheel& wheel) {
            return scene.find(wheel.ground) != nullptr && scene.find(wheel.ground)->name() == "verges";
        };
        if (std::ranges::count_if(vehicle.wheels, is_on_grass) > 2) vehicle.speed_factor = speed_on_grass;

        const bool stuck = race.clock > 0 && intent.move.y != 0 && std::abs(vehicle.speed) < 1;
        racer.stuck_seconds = stuck ? racer.stuck_seconds + scene.dt() : 0;
        if (racer.stuck_seconds < seconds_to_rescue && car.position.y > -10) return;
        racer.stuck_seconds = 0;
        put_on_road(car, std::max(racer.gates_passed - 1, 0), 0);
    });
}

/// Gates count only in order, so driving backwards gains nothing.
void pass_gate(Scene& scene, const bullet::TriggerEntered& entered) {
    auto& race = scene.singleton<Race>();
    auto* racer = scene.find<Racer>(entered.other);
    if (racer == nullptr || entered.trigger != race.gate(racer->gates_passed)) return;
    const int lap = race.lap_at(racer->gates_passed++);
    racer->passed_at = race.clock;
    if (race.lap_at(racer->gates_passed) == lap || lap > laps) return;
    const float seconds = race.clock - std::exchange(racer->lap_began, race.clock);
    racer->best_lap = std::min(racer->best_lap.value_or(seconds), seconds);
    if (lap == laps && !race.winner) race.winner = entered.other;
}

std::string in_tenths(float seconds) {
    const int tenths = static_cast<int>(std::max(seconds, 0.0F) * 10);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

void draw_hud(const Scene& scene, RenderContext& context) {
    using ui::Anchor;
    const auto& race = scene.singleton<Race>();
    ui::Painter paint(scene, context);
    scene.each<const Racer, const Player>([&](const Entity& car, const Racer& racer, const Player& player) {
        const Rect pane = pane_of(scene, player.index).value_or(paint.screen());
        const auto write = [&](const std::string& text, Anchor anchor, glm::vec2 margin, float scale) {
            paint.text(text, ui::place({}, anchor, pane, margin).position, {.anchor = anchor, .scale = scale});
        };
        bool first = true;
        scene.each<const Racer>([&](const Entity&, const Racer& other) { first = first && !other.leads(racer); });
        const int lap = race.lap_at(racer.gates_passed);
        write("Lap " + std::to_string(std::min(lap, laps)) + "/" + std::to_string(laps), Anchor::top_left, {24, 16},
              1.5F);
        if (lap <= laps) write(in_tenths(race.clock - racer.lap_began), Anchor::top_left, {24, 64}, 1);
        if (racer.best_lap) write("Best " + in_tenths(*racer.best_lap), Anchor::top_left, {24, 96}, 1);
        if (racer.gates_passed > 0) write(first ? "1st" : "2nd", Anchor::top_right, {24, 16}, 2);
        write(std::to_string(std::lround(std::abs(car.get<Vehicle>().speed) * 3.6F)) + " km/h", Anchor::bottom_right,
              {24, 16}, 1.5F);
        if (racer.autopilot)
            write(player.index == 0 ? "WASD to drive" : "Arrows to drive", Anchor::bottom_left, {24, 20}, 1);
        if (race.clock < 1)
            write(race.clock < 0 ? std::to_string(1 - static_cast<int>(race.clock)) : "Go!", Anchor::top, {0, 70}, 4);
        if (race.winner == car.id()) write("Winner!", Anchor::top, {0, 70}, 3);
        if (race.winner) write(player.index == 0 ? "E to race again" : "Comma to race again", Anchor::top, {0, 170}, 1);
    });
}

void add_ground(Scene& scene, const std::string& name, float friction) {
    const auto model = scene.assets().load<Model>(name + ".glb");
    Entity& ground = scene.spawn();
    ground.set_name(name);
    ground.add<Visual>({.model = model});
    ground.add<bullet::Collider>({.shape = bullet::Shape::mesh,
                                  .geometry = bullet::Geometry::make(scene.assets(), name, model->triangles()),
                                  .layer = bullet::layer::walls,
                                  .friction = friction});
    ground.add<bullet::Solid>();
}

void add_circuit(Scene& scene) {
    add_ground(scene, "road", 0.6F);
    add_ground(scene, "verges", 0.3F);
    const auto scenery = scene.assets().load<Model>("scenery.glb");
    scene.spawn().add<Visual>({.model = scenery});
    std::vector<EntityId>& gates = scene.singleton<Race>().gates;
    while (const auto node = scenery->find_node("gate." + std::to_string(gates.size()))) {
        const polygon::Transform& marker = scenery->nodes[*node].transform;
        Entity& gate = scene.spawn(marker.translation);
        gate.add<Orientation>({marker.rotation});
        gate.add<bullet::Collider>(
            {.size = {23, 12, 0.2F}, .layer = bullet::layer::areas, .mask = bullet::layer::players});
        gate.add<bullet::Trigger>();
        gates.push_back(gate.id());
    }
}

void add_car(Scene& scene, int player, const std::string& model) {
    Entity& car = scene.spawn();
    car.add<Player>({player});
    car.add<Intent>();
    car.add<Racer>();
    car.add<Orientation>();
    car.add<Visual>({.model = scene.assets().load<Model>(model)});
    car.add<bullet::Collider>(
        {.size = {1.85F, 0.6F, 4.1F}, .offset = {0, 0.2F, 0}, .layer = bullet::layer::players, .friction = 0.02F});
    car.add<bullet::Body>({.mass = 1100, .angular_damping = 0.5F});
    car.add<polygon::FollowCamera>(
        {.from = {0, 0.85F, 7}, .offset = {0, 1.35F, 0}, .behind = true, .lag_seconds = 0.06F});
    auto& wheels = car.add<Vehicle>({.top_speed = 36, .acceleration = 10, .grip = 1.9F}).wheels;
    for (const float z : {1.3F, -1.3F}) {
        for (const float x : {0.82F, -0.82F}) {
            Entity& picture = scene.spawn();
            picture.add<Visual>({.model = scene.assets().load<Model>("wheel.glb")});
            picture.add<bullet::WheelAttachment>({static_cast<int>(wheels.size())});
            picture.set_parent(&car);
            wheels.push_back({.position = {x, 0, z}, .radius = 0.36F, .steers = z > 0});
        }
    }
    put_on_road(car, 0, -7);
}

void set_up(Scene& scene) {
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_bundle<polygon::PolygonBundle>();
    scene.register_component<Race>("Race");
    scene.register_component<Racer>("Racer");
    scene.add_system("Drive", Pass::controller, drive);
    scene.add_system("Hud", Pass::render, draw_hud);
    scene.on<bullet::TriggerEntered>([&scene](const bullet::TriggerEntered& entered) { pass_gate(scene, entered); });

    scene.input().split_keyboard();
    scene.singleton<Screen>() = Screen::smooth();
    scene.singleton<SplitScreen>() = {.enabled = true, .layout = SplitScreen::Layout::stacked, .gap = 4};
    scene.singleton<Camera3D>() = {.field_of_view = 0.72F, .nearest = 0.5F, .farthest = 700};
    scene.singleton<polygon::Fog>() = {.start = 60, .end = 620};
    scene.singleton<polygon::Sun>().direction = {0.5F, -0.7F, 0.45F};
    add_circuit(scene);
    add_car(scene, 0, "red.glb");
    add_car(scene, 1, "blue.glb");
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Race", .window_size = {1280, 720}}, set_up);
}
