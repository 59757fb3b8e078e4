#include "projection.hpp"
#include "roster.hpp"

#include <septet/engine/core/tween.hpp>
#include <septet/engine/math/vectors.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/ui/theme.hpp>

namespace septet::rpg {
namespace {

constexpr float lunge_share = 0.4F; ///< Of the token's height.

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
    scene.on<SkillUsed>([&scene](const SkillUsed& used) { lunge(scene, used); });
}

void TokenSystem::render(const Scene& scene, RenderContext& context) {
    const Projection projection(scene, context);
    const Color edge = scene.session<ui::Theme>().shadow;
    scene.each<const Token, const Fighter>([&](const Entity& entity, const Token&, const Fighter& fighter) {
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
