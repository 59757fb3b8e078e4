#include <septet/survivors/hud.hpp>

#include "figures.hpp"

#include <septet/combat/damage.hpp>
#include <septet/motion/collider.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

constexpr float number_seconds = 0.45F;
constexpr float number_room = 16; ///< Pixels.

/// Scene component: the latest so many. They are not saved.
struct RisingNumbers {
    struct Number {
        glm::vec2 at{};
        float amount = 0;
        bool fatal = false;
        double made = -number_seconds;
    };
    std::array<Number, 40> latest{};
    std::size_t added = 0;
};

} // namespace

void DamageNumberSystem::init(Scene& scene) {
    figures_ = std::make_shared<detail::Figures>();
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        const Entity* target = scene.find(hit.damage.target);
        if (target == nullptr || !target->has<combat::Health>() || !(hit.damage.amount > 0)) return;
        if (!target->has<Hunter>() && scene.find<Arsenal>(hit.damage.source) == nullptr) return;
        const glm::vec2 at = motion::center_of(*target);
        auto& [latest, added] = scene.singleton<RisingNumbers>();
        // Numbers in a heap cannot be read, and hide the fight.
        const auto in_the_way = [&](const RisingNumbers::Number& other) {
            return scene.time() - other.made < number_seconds * 0.7 && glm::distance(other.at, at) < number_room;
        };
        if (std::ranges::any_of(latest, in_the_way)) return;
        latest[added++ % latest.size()] = {at, std::clamp(hit.damage.amount, 1.0F, 1e9F), hit.fatal, scene.time()};
    });
}

void DamageNumberSystem::render(const Scene& scene, RenderContext& context) {
    ui::Painter paint(scene, context, {.layer = layers::effects + 1});
    for (const RisingNumbers::Number& one : scene.singleton<RisingNumbers>().latest) {
        const float age = static_cast<float>(scene.time() - one.made) - (1 - context.alpha()) * scene.dt();
        if (one.amount == 0 || age >= number_seconds) continue;
        const float left = 1 - std::max(age, 0.0F) / number_seconds;
        const Color color = one.fatal ? paint.theme().accent : paint.theme().text;
        figures_->draw(scene, paint, detail::Numeral(std::lround(one.amount)),
                       one.at - glm::vec2(0, 24 - 10 * left * left), 0.5F, color.faded(left * 4));
    }
}

} // namespace septet::survivors
