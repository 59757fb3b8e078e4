#include "preset.hpp"
#include "projection.hpp"
#include "roster.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/core/tween.hpp>
#include <septet/engine/math/vectors.hpp>
#include <septet/pixel.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/ui/theme.hpp>

#include <numbers>

namespace septet::rpg {
namespace {

constexpr float lunge_share = 0.4F; ///< Of the token's height.
constexpr float token_shadow = 14;
constexpr float vanish_seconds = 0.4F;
constexpr int fallen_priority = 200; ///< Above a clip that plays once.

/// On a `Token` whose picture has been looked for.
struct Pictured {};

void give_picture(Entity& entity, const Fighter& fighter) {
    Scene& scene = entity.scene();
    const std::string& sprite = character_of(entity).sprite;
    feedback::Picture picture = find_figure(scene, sprite.empty() ? fighter.character : sprite);
    if (!picture && !sprite.empty()) picture = feedback::require_picture(scene, sprite);
    if (!picture) return;
    scene.add_bundle<pixel::PixelBundle>();
    feedback::show_picture(entity, picture);
    entity.get<pixel::Sprite>().shadow = token_shadow;
    entity.set<AnimationRequest>({});
    const bool looks_right = (fighter.side == Side::enemies) == scene.singleton<Grid>().empty();
    entity.set<Facing>({{looks_right ? 1 : -1, 0}});
    entity.get<pixel::Sprite>().flip_x = !looks_right;
}

bool has_clip(const pixel::Sprite& sprite, std::string_view clip) {
    return sprite.sheet && sprite.sheet->choose_clip(clip, {1, 0}).clip != nullptr;
}

void play_clip(Scene& scene, EntityId id, std::string_view clip) {
    const auto* sprite = scene.find<pixel::Sprite>(id);
    auto* animator = scene.find<pixel::Animator>(id);
    if (scene.find<Token>(id) != nullptr && sprite != nullptr && animator != nullptr && has_clip(*sprite, clip))
        animator->play_once(clip);
}

void lunge(Scene& scene, const SkillUsed& used) {
    Entity* user = find_fighter(scene, used.user);
    const Entity* target = used.targets.empty() ? nullptr : find_fighter(scene, used.targets.front());
    if (user == nullptr || target == nullptr || !user->has<Token>()) return;
    const glm::vec3 home = user->position;
    const glm::vec3 up = Projection(scene).head_of(*user, home) - home;
    const glm::vec3 way = (target == user ? up : direction_of(target->position - home) * glm::length(up)) * lunge_share;
    const auto apply = [user, home, way](float progress) {
        user->position = home + way * (4 * progress * (1 - progress));
        return true;
    };
    hold(scene, tween(*user, apply, scene.singleton<Presentation>().beat * 0.7F, Ease::in_quad));
}

} // namespace

void TokenSystem::init(Scene& scene) {
    scene.on<SkillUsed>([&scene](const SkillUsed& used) {
        play_clip(scene, used.user, "attack");
        lunge(scene, used);
    });
    scene.on<Effect>([&scene](const Effect& effect) {
        if (effect.health < 0) play_clip(scene, effect.target, "hurt");
    });
}

void TokenSystem::gather(Scene& scene) {
    if (scene.singleton<Presentation>().in_3d) return;
    scene.each<const Token, const Fighter, Without<Pictured>>([](Entity& entity, const Token&, const Fighter& fighter) {
        entity.add<Pictured>();
        if (!entity.owns<pixel::Sprite>()) give_picture(entity, fighter);
    });
}

// A fallen enemy fades away. A member lies where it fell, to be raised.
void TokenSystem::controller(Scene& scene) {
    scene.each<const Token, const Fighter, pixel::Sprite, pixel::Animator, AnimationRequest>(
        [&](Entity&, const Token&, const Fighter& fighter, pixel::Sprite& sprite, pixel::Animator& animator,
            AnimationRequest& request) {
            const bool fallen = fighter.health <= 0;
            const bool gone = fallen && fighter.side == Side::enemies;
            const bool toppled = fallen && !gone && !has_clip(sprite, "die");
            if (fallen && has_clip(sprite, "die")) request.ask("die", fallen_priority);
            sprite.opacity = approach(sprite.opacity, gone ? 0.0F : 1.0F, scene.dt() / vanish_seconds);
            sprite.shadow = fallen ? 0 : token_shadow;
            sprite.rotation = toppled ? (sprite.flip_x ? 0.5F : -0.5F) * std::numbers::pi_v<float> : 0;
            sprite.tint = toppled ? Color::rgb(0x9a93b4) : Color{};
            animator.speed = toppled ? 0 : 1;
        });
}

void TokenSystem::render(const Scene& scene, RenderContext& context) {
    const Projection projection(scene, context);
    const Color edge = scene.session<ui::Theme>().shadow;
    scene.each<const Token, const Fighter>([&](const Entity& entity, const Token&, const Fighter& fighter) {
        if (entity.has<pixel::Sprite>()) return;
        const auto feet = projection.to_screen(context.position(entity));
        const auto top = projection.to_screen(projection.head_of(entity, context.position(entity)));
        if (!feet || !top || (fighter.health <= 0 && fighter.side == Side::enemies)) return;
        const float unit = glm::distance(*feet, *top) / 20;
        const DrawOrder order{.layer = layers::actors, .depth = feet->y, .space = Space::screen};
        const bool fallen = fighter.health <= 0;
        const Color color = mix(character_of(entity).color, edge, fallen ? 0.6F : 0);
        const Circle body{*feet - glm::vec2(0, 2) * unit, 6 * unit};
        const Circle head{*feet - (fallen ? glm::vec2(-8, 0) : glm::vec2(0, 11)) * unit, 5 * unit};
        for (const Circle& part : {body, head}) {
            context.fill(Circle{part.center, part.radius + 1}, edge, order);
            context.fill(part, mix(color, edge, part == body ? 0.25F : 0), order);
        }
        if (fallen) return;
        const float glance = fighter.side == Side::party ? -1 : 1;
        for (const float x : {-2.0F, 2.0F}) {
            context.fill(Rect::centered(head.center + glm::vec2(x + glance, 0) * unit, glm::vec2(1, 3) * unit), edge,
                         order);
        }
    });
}

} // namespace septet::rpg
