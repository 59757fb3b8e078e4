#include "vehicles.hpp"

#include "checks.hpp"
#include "turned_box.hpp"
#include "world.hpp"

#include <septet/engine/input/intent.hpp>

#include <algorithm>
#include <numbers>

namespace septet::bullet {
namespace {

constexpr float full_circle = 2 * std::numbers::pi_v<float>;
constexpr int tyre_iterations = 8;
constexpr float standstill = 0.5F;    ///< Below so many metres a second, the brake becomes the other gear.
constexpr float steepest_road = 0.3F; ///< The cosine between a wheel's ray and ground that it can roll on.
constexpr float handbrake_grip = 0.6F;
constexpr float free_spin_seconds = 2;

std::vector<Wheel> corner_wheels(const Entity& entity) {
    const TurnedBox box = TurnedBox::round_collider(entity).value_or(TurnedBox{});
    std::vector<Wheel> wheels;
    for (const float ahead : {0.65F, -0.65F}) {
        for (const float side : {1.0F, -1.0F})
            wheels.push_back({.position = box.offset + box.half * glm::vec3(side, -1, ahead), .steers = ahead > 0});
    }
    return wheels;
}

/// The velocity that a point of the ground is going to have in this step.
glm::vec3 ground_velocity(const Mirror& ground, glm::vec3 point, float dt) {
    if (!ground.gliding) return ground.motion_at(point, dt) / dt;
    const btVector3 local = ground.rigid.getWorldTransform().invXform(to_bullet(point));
    return (to_glm(ground.pose.frame(ground.center)(local)) - point) / dt;
}

/// One vehicle's step. It works out impulses on a copy of the body's velocities, and gives them to Bullet as forces,
/// which last through the substeps as gravity does.
class Drive {
public:
    Drive(World& world, Vehicle& vehicle, Mirror& own, float dt)
        : world_(world),
          vehicle_(vehicle),
          own_(own),
          dt_(dt),
          axes_(glm::mat3_cast(glm::normalize(own.pose.rotation))),
          center_(to_glm(own.rigid.getCenterOfMassPosition())),
          gravity_(own.rigid.getGravity().length()),
          velocity_(to_glm(own.rigid.getLinearVelocity())),
          spin_(to_glm(own.rigid.getAngularVelocity())) {}

    void take(const Intent& intent) {
        // Keys that are held together give 0.7 of each, and mean all of each.
        const float longer = std::max(std::abs(intent.move.x), std::abs(intent.move.y));
        const glm::vec2 stick =
            longer > 0 ? intent.move / longer * std::min(glm::length(intent.move), 1.0F) : glm::vec2(0);
        own_.rigid.activate();
        for (Wheel& wheel : vehicle_.wheels) find_ground(wheel);
        measure_speed();
        steer(stick.x);
        velocity_ += to_glm(own_.rigid.getGravity() + own_.rigid.getTotalForce() * own_.rigid.getInvMass()) * dt_;
        for (Tyre& tyre : tyres()) {
            push(tyre.normal * tyre.load, tyre.wheel->contact);
            set_up(tyre, -stick.y, intent.jump.held);
        }
        for (int i = 0; i < tyre_iterations; ++i) {
            for (Tyre& tyre : tyres()) solve(tyre);
        }
        for (const Tyre& tyre : tyres()) apply(tyre);
        for (Wheel& wheel : vehicle_.wheels) wheel.angle = std::remainder(wheel.angle + wheel.spin * dt_, full_circle);
    }

private:
    /// A wheel that is on the ground. Its impulses are in newton seconds.
    struct Tyre {
        Wheel* wheel = nullptr;
        Mirror* ground = nullptr;
        glm::vec3 normal{};
        glm::vec3 ground_velocity{};
        float load = 0;
        glm::vec3 ahead{};
        glm::vec3 aside{};
        glm::vec3 point{}; ///< Where its friction acts.
        float drive = 0;
        float brake = 0;
        float most = 0;
        bool locked = false;
        glm::vec2 impulse{}; ///< Ahead and aside.
    };

    std::span<Tyre> tyres() { return {tyres_.data(), tyre_count_}; }
    float mass() const { return own_.body.mass; }
    glm::vec3 velocity_at(glm::vec3 point) const { return velocity_ + glm::cross(spin_, point - center_); }
    glm::vec3 spin_from(glm::vec3 impulse, glm::vec3 point) const {
        const btVector3 turn = to_bullet(glm::cross(point - center_, impulse)) * own_.rigid.getAngularFactor();
        return to_glm(own_.rigid.getInvInertiaTensorWorld() * turn);
    }
    void push(glm::vec3 impulse, glm::vec3 point) {
        velocity_ += impulse / mass();
        spin_ += spin_from(impulse, point);
    }
    /// The impulse along a direction that would stop the tyre from sliding that way.
    float impulse_to_stop(const Tyre& tyre, glm::vec3 direction) const {
        const glm::vec3 turned = glm::cross(spin_from(direction, tyre.point), tyre.point - center_);
        return -glm::dot(velocity_at(tyre.point) - tyre.ground_velocity, direction) /
               (1 / mass() + glm::dot(turned, direction));
    }

    /// The springs carry the body's weight with the wheels at their `position`.
    void find_ground(Wheel& wheel) {
        const glm::vec3 up = axes_[1];
        const float rate = full_circle * vehicle_.suspension_frequency;
        const float droop = gravity_ / (rate * rate);
        const float length = vehicle_.suspension_travel + wheel.radius + droop;
        const glm::vec3 top = own_.pose.position + axes_ * wheel.position + up * vehicle_.suspension_travel;
        const auto is_road = [&](const Mirror& other) {
            return &other != &own_ && other.role != Role::character && other.stops(own_) &&
                   own_.rigid.checkCollideWith(&other.rigid);
        };
        const std::optional<Touch> touch = Search{world_.dynamics, is_road}.ray(top, top - up * length);
        if (!touch || glm::dot(touch->normal, up) < steepest_road) {
            wheel.rise = approach(wheel.rise, -droop, droop * rate * dt_);
            wheel.spin -= wheel.spin * std::min(dt_ / free_spin_seconds, 1.0F);
            wheel.skid = 0;
            wheel.ground = {};
            return;
        }
        wheel.rise = std::min((1 - touch->fraction) * length - droop, vehicle_.suspension_travel);
        wheel.ground = touch->mirror->id;
        wheel.contact = touch->point;
        const glm::vec3 moving = ground_velocity(*touch->mirror, touch->point, dt_);
        const float closing = glm::dot(moving - velocity_at(touch->point), touch->normal);
        const float lift = gravity_ + rate * rate * wheel.rise + 2 * vehicle_.suspension_damping * rate * closing;
        const float share = mass() / static_cast<float>(vehicle_.wheels.size());
        tyres_[tyre_count_++] = {&wheel, touch->mirror, touch->normal, moving, std::max(lift, 0.0F) * share * dt_};
        total_load_ += tyres().back().load;
    }

    void measure_speed() {
        glm::vec3 relative = velocity_;
        for (const Tyre& tyre : tyres()) relative -= tyre.ground_velocity / static_cast<float>(tyre_count_);
        vehicle_.speed = glm::dot(relative, axes_[2]);
    }

    void steer(float wanted) {
        const auto [rear, front] =
            std::ranges::minmax(vehicle_.wheels, {}, [](const Wheel& one) { return one.position.z; });
        const float wheelbase = front.position.z - rear.position.z;
        // The angle of the tightest bend that the tyres can hold at this speed.
        const float tightest = std::atan2(wheelbase * vehicle_.grip * gravity_, vehicle_.speed * vehicle_.speed);
        const float lock = std::min(vehicle_.max_steer, tightest);
        const float turn = std::max(lock, std::abs(vehicle_.steer)) * dt_ / std::max(vehicle_.steer_seconds, dt_);
        vehicle_.steer = approach(vehicle_.steer, wanted * lock, turn);
    }

    void set_up(Tyre& tyre, float throttle, bool handbrake) const {
        const Wheel& wheel = *tyre.wheel;
        const float angle = wheel.steers ? vehicle_.steer : 0;
        const glm::vec3 axle = axes_[0] * std::cos(angle) + axes_[2] * std::sin(angle);
        tyre.ahead = direction_of(glm::cross(axle, tyre.normal));
        tyre.aside = glm::cross(tyre.normal, tyre.ahead);
        tyre.point = wheel.contact + axes_[1] * (glm::dot(center_ - wheel.contact, axes_[1]) * (1 - vehicle_.lean));
        tyre.locked = handbrake && !wheel.steers;
        tyre.most = tyre.load * vehicle_.grip * std::sqrt(tyre.ground->collider.friction / Collider{}.friction) *
                    (tyre.locked ? handbrake_grip : 1);

        // The brakes go by each tyre's load, or the rear ones would slide as the car dives.
        const float share = tyre.load > 0 ? mass() * dt_ * tyre.load / total_load_ : 0;
        const float onward = throttle < 0 ? -vehicle_.speed : vehicle_.speed;
        if (tyre.locked) {
            tyre.brake = tyre.most;
        } else if (throttle == 0) {
            tyre.brake = (std::abs(vehicle_.speed) < standstill ? vehicle_.braking : vehicle_.coasting) * share;
        } else if (onward < -standstill) {
            tyre.brake = vehicle_.braking * std::abs(throttle) * share;
        } else if (wheel.driven) {
            const float limit = (throttle > 0 ? vehicle_.top_speed : vehicle_.reverse_speed) * vehicle_.speed_factor;
            const float used = limit > 0 ? std::max(onward, 0.0F) / limit : 1;
            const auto driven = static_cast<float>(std::ranges::count_if(vehicle_.wheels, &Wheel::driven));
            tyre.drive = throttle * vehicle_.acceleration * std::max(1 - used * used, -1.0F) * mass() * dt_ / driven;
        }
    }

    void solve(Tyre& tyre) {
        const float rolling = tyre.impulse.x + impulse_to_stop(tyre, tyre.ahead);
        const glm::vec2 wanted(glm::clamp(rolling, tyre.drive - tyre.brake, tyre.drive + tyre.brake),
                               tyre.impulse.y + impulse_to_stop(tyre, tyre.aside));
        const glm::vec2 before = std::exchange(tyre.impulse, clamp_length(wanted, tyre.most));
        push(tyre.ahead * (tyre.impulse.x - before.x) + tyre.aside * (tyre.impulse.y - before.y), tyre.point);
    }

    void apply(const Tyre& tyre) {
        Wheel& wheel = *tyre.wheel;
        const glm::vec3 support = tyre.normal * (tyre.load / dt_);
        const glm::vec3 friction = (tyre.ahead * tyre.impulse.x + tyre.aside * tyre.impulse.y) / dt_;
        own_.rigid.applyForce(to_bullet(support), to_bullet(wheel.contact - center_));
        own_.rigid.applyForce(to_bullet(friction), to_bullet(tyre.point - center_));
        if (btRigidBody& ground = tyre.ground->rigid; tyre.ground->role == Role::dynamic) {
            // Much more than a body's own weight would shoot it out from under the wheel.
            const float felt = std::min(3 * tyre.ground->body.mass / mass(), 1.0F);
            ground.activate();
            ground.applyForce(to_bullet((support + friction) * -felt),
                              to_bullet(wheel.contact) - ground.getCenterOfMassPosition());
        }
        const glm::vec3 motion = velocity_at(tyre.point) - tyre.ground_velocity;
        const float onward = glm::dot(motion, tyre.ahead);
        wheel.spin = tyre.locked ? 0 : onward / wheel.radius;
        wheel.skid = glm::length(glm::vec2(tyre.locked ? onward : 0, glm::dot(motion, tyre.aside)));
    }

    World& world_;
    Vehicle& vehicle_;
    Mirror& own_;
    float dt_;
    glm::mat3 axes_;
    glm::vec3 center_;
    float gravity_;
    glm::vec3 velocity_;
    glm::vec3 spin_;
    std::array<Tyre, Vehicle::max_wheels> tyres_{};
    std::size_t tyre_count_ = 0;
    float total_load_ = 0;
};

} // namespace

void drive_vehicles(Scene& scene, World& world) {
    scene.each<Vehicle>([&](Entity& entity, Vehicle& vehicle) {
        if (!entity.owns<Body>()) refuse_entity(entity, "its Vehicle needs a Body");
        if (vehicle.wheels.empty()) vehicle.wheels = corner_wheels(entity);
        check(entity, vehicle);
        const auto* intent = vehicle.stunned ? nullptr : entity.find<Intent>();
        if (intent != nullptr) check(entity, *intent);
        Mirror* own = world.find(entity.id());
        if (own != nullptr && own->role == Role::dynamic && !own->body.held && scene.dt() > 0)
            Drive(world, vehicle, *own, scene.dt()).take(intent != nullptr ? *intent : Intent{});
        vehicle.speed_factor = 1;
        vehicle.stunned = false;
    });
}

} // namespace septet::bullet
