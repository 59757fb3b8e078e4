#include "sparks.hpp"
#include "staging.hpp"

#include <septet/polygon.hpp>
#include <septet/rpg.hpp>

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace duel {
using namespace septet;
using polygon::burst_3d;
namespace {

constexpr glm::vec3 chest{0, 0.8F, 0};
constexpr float attack_lands = 0.35F; ///< Seconds into each clip.
constexpr float cast_lands = 0.55F;

/// A skill's `extra` in the rules.
struct Look {
    enum class Missile : std::uint8_t { none, arrow, rain, orb };

    std::string clip = "attack";
    std::string sound{};  ///< As it starts.
    std::string impact{}; ///< As it lands.
    Missile missile = Missile::none;
    Color color = Color::rgb(0xffe2a8);
    int sparks = 12;    ///< For each cell that it lands on.
    bool rises = false; ///< Its sparks wind upwards, and do not scatter.
    bool spins = false;
    float shake = 0;

    void visit(IVisitor& v) {
        v.field("clip", clip);
        v.field("sound", sound);
        v.field("impact", impact);
        v.field("missile", missile);
        v.field("color", color);
        v.field("sparks", sparks, {.min = 0, .max = 200});
        v.field("rises", rises);
        v.field("spins", spins);
        v.field("shake", shake, {.min = 0, .max = 1});
    }
};

void flare(Scene& scene, glm::vec3 at, Color color, float intensity) {
    Entity& light = scene.spawn(at);
    light.add<polygon::PointLight>({.color = color, .intensity = intensity, .range = 5});
    light.add<Lifetime>({0.7F});
    tween(light, &polygon::PointLight::intensity, 0.0F, 0.7F, Ease::out_quad);
}

/// Along an arc that is `arc` metres high. The handle ends when it lands.
RoutineHandle throw_missile(Scene& scene, const Look& look, glm::vec3 from, glm::vec3 to, float arc, float seconds) {
    Entity& missile = scene.spawn(from);
    missile.add(Orientation::facing(to - from));
    if (look.missile == Look::Missile::orb) {
        const float size = 0.3F + static_cast<float>(look.sparks) * 0.012F;
        missile.add<polygon::Billboard>(
            {.size = glm::vec2(size * 1.5F), .color = mix(look.color, colors::white, 0.5F), .glows = true});
        missile.add<polygon::PointLight>({.color = look.color, .intensity = 2.5F, .range = 4});
        missile.add<polygon::Emitter3D>(
            {sparks({.color = look.color, .size = size, .seconds = 0.4F, .speed = 0.4F}), 120});
    } else {
        missile.add<polygon::Visual>({.size = {0.04F, 0.04F, 0.7F}, .color = Color::rgb(0xf0dcb0)});
        missile.add<polygon::Emitter3D>(
            {sparks({.color = look.color, .size = 0.12F, .seconds = 0.25F, .speed = 0}), 60});
    }
    const auto fly = [&missile, from, to, arc](float progress) {
        missile.position = glm::mix(from, to, progress) + glm::vec3(0, 4 * arc * progress * (1 - progress), 0);
        missile.get<Orientation>() = Orientation::facing(to - from + glm::vec3(0, 4 * arc * (1 - 2 * progress), 0));
        if (progress == 1) missile.terminate();
        return true;
    };
    return tween(missile, fly, seconds);
}

void land(Scene& scene, const Look& look, glm::vec3 ground) {
    if (look.rises) {
        for (int i = 0; i < 28; ++i) {
            const float angle = static_cast<float>(i) * 0.7F;
            const glm::vec3 out(std::sin(angle), 0, std::cos(angle));
            burst_3d(scene, ground + out * 0.5F + glm::vec3(0, static_cast<float>(i) * 0.03F, 0), 1,
                     sparks({.color = look.color,
                             .size = 0.28F,
                             .seconds = 0.95F,
                             .speed = 0.65F,
                             .variety = 0,
                             .direction = {out.z, 1.25F, -out.x},
                             .spread = 0,
                             .gravity = {0, 1.5F, 0}}));
        }
        return;
    }
    burst_3d(
        scene, ground + chest, look.sparks,
        sparks(
            {.color = look.color, .size = 0.19F, .seconds = 0.65F, .speed = 4, .spread = 4.5F, .gravity = {0, -7, 0}}));
    burst_3d(scene, ground + chest, 1,
             sparks({.color = look.color, .size = 1.5F, .seconds = 0.2F, .speed = 0, .variety = 0}));
    if (look.shake <= 0) return;
    burst_3d(scene, ground + chest * 0.4F, 12,
             sparks({.color = look.color, .size = 1, .seconds = 1, .speed = 1.4F, .gravity = {0, 4, 0}}));
}

std::vector<glm::vec3> cells_struck(const rpg::Grid& grid, glm::ivec2 aim, int area) {
    std::vector<glm::vec3> places;
    for (int y = 0; y < grid.size().y; ++y) {
        for (int x = 0; x < grid.size().x; ++x) {
            if (rpg::steps_between({x, y}, aim) <= area) places.push_back(grid.position_of({x, y}));
        }
    }
    return places;
}

Routine perform(Entity& user, const Look& look, glm::ivec2 aim, int area) {
    Scene& scene = user.scene();
    const glm::vec3 target = scene.singleton<rpg::Grid>().position_of(aim);
    const std::vector<glm::vec3> struck = cells_struck(scene.singleton<rpg::Grid>(), aim, area);
    const bool casts = look.clip == "cast";
    co_await delay(0.15F);
    user.get<polygon::Animator3D>().play_once(look.clip);
    if (casts) {
        play(scene, look.sound);
        burst_3d(scene, user.position + chest, 14,
                 sparks({.color = look.color, .size = 0.22F, .seconds = 0.9F, .speed = 1.2F, .gravity = {0, 2, 0}}));
        flare(scene, user.position + chest * 2.0F, look.color, 2);
    }
    if (look.spins) {
        const auto spin = [&user, from = user.get<Orientation>().rotation](float progress) {
            user.get<Orientation>().rotation = Orientation::turned(progress * glm::two_pi<float>()).rotation * from;
            burst_3d(user.scene(), user.position + chest + user.get<Orientation>().front(), 1,
                     sparks({.size = 0.4F, .seconds = 0.35F, .speed = 0, .variety = 0}));
            return true;
        };
        tween(user, spin, 0.5F, Ease::in_out_sine);
    }
    co_await delay((casts ? cast_lands : attack_lands) - 0.1F);
    if (!casts) play(scene, look.sound);
    co_await delay(0.1F);

    const glm::vec3 hand = user.position + chest * 1.2F + user.get<Orientation>().front() * 0.4F;
    const float metres = glm::distance(hand, target + chest);
    RoutineHandle flight;
    if (look.missile == Look::Missile::rain) {
        for (const glm::vec3 place : struck)
            flight = throw_missile(scene, look, hand, place + chest * 0.5F, 3.2F, 0.8F);
    } else if (look.missile != Look::Missile::none) {
        const float speed = look.missile == Look::Missile::orb ? 9.0F : 16.0F;
        flight = throw_missile(scene, look, hand, target + chest, metres * 0.1F, 0.1F + metres / speed);
    }
    co_await flight;

    play(scene, look.impact);
    for (const glm::vec3 place : struck) land(scene, look, place);
    if (casts) flare(scene, target + chest * 1.5F, look.color, 3 + look.shake * 15);
    scene.singleton<Shot>().shake = look.shake;
}

} // namespace

void SpellSystem::init(Scene& scene) {
    scene.on<rpg::SkillUsed>([&scene](const rpg::SkillUsed& used) {
        const auto& skills = rpg::rules_of(scene).skills;
        const auto skill = skills.find(used.skill);
        Entity* user = scene.find(used.user);
        if (user == nullptr || skill == skills.end()) return;
        const Value& extra = skill->second.extra;
        const Look look =
            extra.is_null() ? Look{} : from_value<Look>(extra, {.file = "rules.json", .name = used.skill});
        rpg::hold(scene, user->start([user, look, aim = used.aim, area = skill->second.area] {
            return perform(*user, look, aim, area);
        }));
    });
}

} // namespace duel
