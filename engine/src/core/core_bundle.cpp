#include <septet/engine/core/core_bundle.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/core/tween.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/engine/view/viewport.hpp>

#include "scene/scene_parts.hpp"

#include <cmath>

namespace septet {

void CoreBundle::register_components(Scene& scene) {
    scene.register_component<AnimationRequest>("AnimationRequest");
    scene.register_component<Camera2D>("Camera2D");
    scene.register_component<Camera3D>("Camera3D");
    scene.register_component<Facing>("Facing");
    scene.register_component<Inherit>("Inherit");
    scene.register_component<Intent>("Intent");
    scene.register_component<Lifetime>("Lifetime");
    scene.register_component<Orientation>("Orientation");
    scene.register_component<Origin>("Origin");
    scene.register_component<Persistent>("Persistent");
    scene.register_component<Player>("Player");
    scene.register_component<Scale>("Scale");
    scene.register_component<Screen>("Screen");
    scene.register_component<ScreenEffects>("ScreenEffects");
    scene.register_component<Shading>("Shading");
    scene.register_component<SplitScreen>("SplitScreen");
    scene.register_component<TimeScale>("TimeScale");
    scene.register_component<Viewport>("Viewport");
}

void CoreBundle::add_systems(Scene& scene) {
    scene.add_system<PlayerInputSystem>();
    scene.add_system<RoutineSystem>();
    scene.add_system<TweenSystem>();
    scene.add_system<HierarchySystem>();
    scene.add_system<LifetimeSystem>();
    scene.add_system<PersistenceSystem>();
    scene.add_system<ViewportSystem>();
    scene.schedule<RoutineSystem>().unscaled();
    scene.schedule<TweenSystem>().unscaled();
    scene.schedule<ViewportSystem>().unscaled();
}

void PlayerInputSystem::gather(Scene& scene) {
    const Input& input = scene.input();
    scene.each<const Player, Intent>([&](Entity&, const Player& player, Intent& intent) {
        // A game's own bindings need not have every default.
        const Bindings& bound = input.bindings(player.index);
        const auto axis = [&](std::string_view name) {
            return bound.axes.contains(name) ? input.axis(name, player.index) : glm::vec2(0);
        };
        const auto button = [&](std::string_view name) {
            if (!bound.actions.contains(name)) return Button{};
            return Button{input.held(name, player.index), input.pressed(name, player.index),
                          input.released(name, player.index)};
        };
        intent = {axis("move"), axis("aim"), button("jump"), button("attack"), button("tool"), button("interact")};
    });
}

void RoutineSystem::controller(Scene& scene) {
    detail::SceneParts::of(scene).routines.run(detail::Lane::routines);
}

void Lifetime::visit(IVisitor& v) {
    v.field("seconds", seconds);
}

void LifetimeSystem::lifespan(Scene& scene) {
    const double passed = scene.steps();
    const auto step = static_cast<double>(scene.services().dt);
    scene.each<Lifetime>([&](Entity& entity, Lifetime& lifetime) {
        // Counted in whole frames, since sixty sixtieths taken from a float do not leave zero.
        const std::uint64_t frames = scene.frames_in(lifetime.seconds);
        constexpr std::uint64_t for_ever = 1'000'000;
        if (frames >= for_ever) return;
        const double left =
            (passed == std::floor(passed) ? static_cast<double>(frames) : lifetime.seconds / step) - passed;
        const bool over = !(left >= detail::Clock::slack);
        lifetime.seconds = over ? 0 : static_cast<float>(left * step);
        if (over) entity.terminate();
    });
}

} // namespace septet
