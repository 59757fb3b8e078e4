#include <septet/level3d/looks.hpp>

#include <septet/level3d.hpp>

namespace septet::level3d {
namespace {

constexpr float flash_seconds = 0.25F;

/// Scene component: when a first-person player was last hurt.
struct LastHurt {
    double time = -1;
};

bool is_open(const Entity& entity) {
    if (const auto* door = entity.find<props::Door>()) return door->open.value_or(false);
    if (const auto* chest = entity.find<props::Chest>()) return chest->open;
    if (const auto* lever = entity.find<props::Switch>()) return lever->on;
    return entity.has<flow::SavePoint>() && entity.get<flow::SavePoint>().lit;
}

void show_opening(Entity& entity, OpenLook& look, polygon::Visual& visual) {
    const float goal = is_open(entity) ? 1 : 0;
    if (look.share == goal) return;
    if (!look.share) {
        look.offset = visual.offset;
        look.color = visual.color;
    }
    look.share =
        look.share && look.seconds > 0 ? approach(*look.share, goal, entity.scene().dt() / look.seconds) : goal;
    const float eased = ease(Ease::in_out_sine, *look.share);
    visual.offset = look.offset + look.slide / scale_of(entity) * eased;
    visual.color = mix(look.color, look.color * look.tint, eased);
}

} // namespace

void OpenLook::visit(IVisitor& v) {
    v.field("slide", slide);
    v.field("tint", tint);
    v.field("seconds", seconds, {.min = 0});
    v.field("offset", offset);
    v.field("color", color);
    v.field("share", share, {.min = 0, .max = 1});
}

void Hover::visit(IVisitor& v) {
    v.field("turn_speed", turn_speed);
}

void LookSystem::init(Scene& scene) {
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        auto* visual = scene.find<polygon::Visual>(hit.damage.target);
        if (scene.find<polygon::FirstPersonCamera>(hit.damage.target) != nullptr) {
            scene.singleton<LastHurt>().time = scene.time();
        } else if (visual != nullptr) {
            visual->flash = colors::white.faded(0.8F);
            tween(*scene.find(hit.damage.target), &polygon::Visual::flash, colors::white.faded(0), flash_seconds);
        }
    });
}

void LookSystem::animate(Scene& scene) {
    scene.each<OpenLook, polygon::Visual>(show_opening);
    scene.each<const Hover, Orientation>([&](Entity&, const Hover& hover, Orientation& orientation) {
        orientation.rotation =
            glm::normalize(Orientation::turned(hover.turn_speed * scene.dt()).rotation * orientation.rotation);
    });
    scene.each<const combat::Dying, const combat::Mortal, polygon::Visual, Without<polygon::Animator3D>>(
        [&](Entity&, const combat::Dying& dying, const combat::Mortal& mortal, polygon::Visual& visual) {
            if (mortal.then == combat::AfterDeath::remove)
                visual.color = visual.color.faded(dying.seconds / (dying.seconds + scene.dt()));
        });
}

void LookSystem::render(const Scene& scene, RenderContext& context) {
    const auto left = static_cast<float>(1 - (scene.time() - scene.singleton<LastHurt>().time) / flash_seconds);
    if (left <= 0) return;
    context.fill(Rect{{}, context.screen().size}, scene.session<ui::Theme>().health.faded(0.35F * left),
                 {.layer = layers::ui - 2, .space = Space::screen});
}

} // namespace septet::level3d
