#include <septet/survivors/feedback.hpp>

#include "figures.hpp"
#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

#include <algorithm>
#include <bit>

// Rings, lightning and numbers: what a blow leaves on the screen for a moment.
namespace septet::survivors {
namespace {

/// Scene component: the latest so many marks of one kind. They are not saved.
template <class Mark, std::size_t Capacity> class Marks {
public:
    void add(const Scene& scene, const Mark& mark) { entries_[added_++ % Capacity] = {mark, scene.time()}; }

    /// Whether one that is younger than `seconds` passes the test.
    template <class Test> bool any(const Scene& scene, float seconds, Test test) const {
        return std::ranges::any_of(std::span(entries_).first(std::min(added_, Capacity)), [&](const auto& entry) {
            return static_cast<float>(scene.time() - entry.second) < seconds && test(entry.first);
        });
    }

    /// Calls `fn(mark, progress)`, with a progress from 0 to 1, for those younger than `seconds`.
    template <class Fn> void each(const Scene& scene, const RenderContext& context, float seconds, Fn fn) const {
        const float early = (1 - context.alpha()) * scene.dt();
        for (const auto& [mark, made] : std::span(entries_).first(std::min(added_, Capacity))) {
            const float age = static_cast<float>(scene.time() - made) - early;
            if (age < seconds) fn(mark, std::max(age, 0.0F) / seconds);
        }
    }

private:
    std::array<std::pair<Mark, double>, Capacity> entries_{};
    std::size_t added_ = 0;
};

struct Ring {
    Circle circle;
    Color color;
};
struct Lightning {
    Ray ray;
    Color color;
};
struct RisingNumber {
    glm::vec2 at;
    float amount;
    bool fatal;
};
using Rings = Marks<Ring, 32>;
using Lightnings = Marks<Lightning, 96>;
using RisingNumbers = Marks<RisingNumber, 40>;

constexpr float ring_seconds = 0.35F;
constexpr float lightning_seconds = 0.2F;
constexpr float number_seconds = 0.45F;
constexpr float number_room = 16; ///< Pixels.
/// Pixels above its target from which a strike comes down.
constexpr float sky_height = 140;

void draw_ring(RenderContext& context, const Ring& ring, float progress) {
    const float left = 1 - progress;
    const Circle grown{ring.circle.center, ring.circle.radius * (1 - 0.6F * left * left * left)};
    context.fill(grown, ring.color.faded(0.3F * left), {layers::shadows - 1});
    context.outline(grown, ring.color.faded(left), 1 + std::floor(3 * left), {layers::effects - 1});
    context.outline(grown, colors::white.faded(left * left), 1, {layers::effects - 1});
}

void draw_lightning(RenderContext& context, const Lightning& lightning, float progress) {
    constexpr float piece_length = 9;
    const glm::vec2 way = lightning.ray.to - lightning.ray.from;
    const glm::vec2 across = direction_of(glm::vec2(-way.y, way.x));
    const int pieces = static_cast<int>(std::clamp(glm::length(way) / piece_length, 2.0F, 32.0F));
    // Seeded by its place, so that it keeps its shape from picture to picture, and changes it once.
    const std::uint64_t seed = std::bit_cast<std::uint32_t>(lightning.ray.to.x) + (progress < 0.5F ? 0U : 1U);
    for (const bool core : {false, true}) {
        Random kinks(seed);
        glm::vec2 from = lightning.ray.from;
        for (int i = 1; i <= pieces; ++i) {
            const float kink = i < pieces ? kinks.real(-4, 4) : 0;
            const glm::vec2 to =
                lightning.ray.from + way * (static_cast<float>(i) / static_cast<float>(pieces)) + across * kink;
            const Color color = core ? colors::white : lightning.color.faded(0.7F);
            context.line(from, to, color.faded(1 - progress * progress), core ? 1 : 3, {layers::effects});
            from = to;
        }
    }
}

} // namespace

void BlastSystem::init(Scene& scene) {
    scene.on<Blasted>([&scene](const Blasted& blasted) {
        const Weapon& weapon = weapon_named(scene, blasted.weapon);
        scene.singleton<Rings>().add(scene, {{blasted.center, blasted.radius}, weapon.color});
        if (weapon.form != WeaponForm::strike) return;
        const Ray from_the_sky{blasted.center - glm::vec2(sky_height / 6, sky_height), blasted.center};
        scene.singleton<Lightnings>().add(scene, {from_the_sky, weapon.color});
    });
    scene.on<Arced>([&scene](const Arced& arced) {
        scene.singleton<Lightnings>().add(scene, {{arced.from, arced.to}, weapon_named(scene, arced.weapon).color});
    });
}

void BlastSystem::render(const Scene& scene, RenderContext& context) {
    scene.singleton<Rings>().each(scene, context, ring_seconds,
                                  [&](const Ring& ring, float progress) { draw_ring(context, ring, progress); });
    scene.singleton<Lightnings>().each(scene, context, lightning_seconds, [&](const Lightning& one, float progress) {
        draw_lightning(context, one, progress);
    });
}

void DamageNumberSystem::init(Scene& scene) {
    figures_ = std::make_shared<detail::Figures>();
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        const Entity* target = scene.find(hit.damage.target);
        if (target == nullptr || !target->has<Hunter>() || !(hit.damage.amount > 0)) return;
        const float amount = std::clamp(hit.damage.amount, 1.0F, 1e9F);
        const glm::vec2 at = motion::center_of(*target);
        auto& numbers = scene.singleton<RisingNumbers>();
        // Numbers in a heap cannot be read, and hide the fight.
        const auto in_the_way = [&](const RisingNumber& other) { return glm::distance(other.at, at) < number_room; };
        if (!numbers.any(scene, number_seconds * 0.7F, in_the_way)) numbers.add(scene, {at, amount, hit.fatal});
    });
}

void DamageNumberSystem::render(const Scene& scene, RenderContext& context) {
    ui::Painter paint(scene, context, {.layer = layers::effects + 1});
    scene.singleton<RisingNumbers>().each(scene, context, number_seconds, [&](const RisingNumber& one, float progress) {
        const float left = 1 - progress;
        const Color color = one.fatal ? paint.theme().accent : paint.theme().text;
        figures_->draw(scene, paint, detail::Numeral(std::lround(one.amount)),
                       one.at - glm::vec2(0, 24 - 10 * left * left), 0.5F, color.faded(left * 4));
    });
}

} // namespace septet::survivors
