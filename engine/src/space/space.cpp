#include <septet/engine/space/space.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/navigator.hpp>

#include "scene/module_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

/// Scene component.
struct Spaces {
    const ISpace* flat = nullptr;
    const ISpace* deep = nullptr;
    INavigator* navigator = nullptr;
    std::optional<Dimensions> chosen;
    std::optional<Dimensions> seen; ///< Those of the bodies that the rules' components were last on.
    Dimensions guessed = Dimensions::three;
    std::vector<const ComponentType*> spatial;

    bool has_both() const { return flat != nullptr && deep != nullptr; }
    Dimensions dimensions() const {
        if (chosen) return *chosen;
        if (has_both()) return seen.value_or(guessed);
        return deep != nullptr ? Dimensions::three : Dimensions::two;
    }
};

/// The module's, also where the game has taken its name.
const ComponentType& module_component(const Scene& scene, std::string_view name) {
    const ComponentType& named = scene.components().at(name);
    const ComponentType* displaced =
        named.from_module() ? nullptr : detail::displaced_component(scene.components(), name);
    return displaced != nullptr ? *displaced : named;
}

/// An entity with a component of the rules, and one that puts it into a space.
struct SpaceResident {
    const Entity* entity = nullptr;
    std::string_view rule{};
    std::string_view body{};
};

SpaceResident first_resident(const Scene& scene, const ISpace& space, std::span<const ComponentType* const> rules) {
    SpaceResident found;
    for (const std::string_view name : space.component_names()) {
        const ComponentType* body = &module_component(scene, name);
        for (const ComponentType* rule : rules) {
            scene.components().each_block(std::array{rule, body}, [&](std::span<Entity> entities) {
                if (found.entity == nullptr) found = {&entities.front(), rule->name(), name};
            });
            if (found.entity != nullptr) return found;
        }
    }
    return found;
}

bool is_populated(const Scene& scene, const ISpace& space) {
    bool any = false;
    for (const std::string_view name : space.component_names()) {
        scene.components().each_block(std::array{&module_component(scene, name)},
                                      [&](std::span<Entity>) { any = true; });
    }
    return any;
}

/// Gather: in a scene with both spaces, finds which the rules are in, and refuses what is in the other.
class SpaceSystem final : public ISystem {
public:
    void gather(Scene& scene) override {
        auto& spaces = scene.singleton<Spaces>();
        if (!spaces.has_both()) return;
        const SpaceResident flat = first_resident(scene, *spaces.flat, spaces.spatial);
        const SpaceResident deep = first_resident(scene, *spaces.deep, spaces.spatial);
        if ((flat.entity == nullptr) != (deep.entity == nullptr)) {
            spaces.seen = flat.entity != nullptr ? Dimensions::two : Dimensions::three;
        } else if (!spaces.seen && flat.entity == nullptr) {
            const bool has_tiles = !std::as_const(scene).singleton<TileGrid>().cells().empty();
            spaces.guessed = has_tiles || is_populated(scene, *spaces.flat) ? Dimensions::two : Dimensions::three;
        }

        const bool is_3d = spaces.dimensions() == Dimensions::three;
        const SpaceResident& stray = is_3d ? flat : deep;
        if (stray.entity == nullptr) return;
        refuse_entity(
            *stray.entity,
            fmt::format("its {0} follows the scene's rules, which are in {2}, but its {1} is for {3}; remove "
                        "the {1} and use {2} physics, such as a {4}, or call choose_dimensions(scene, Dimensions::{5}) "
                        "before you add any bundle",
                        stray.rule, stray.body, is_3d ? "3D" : "2D", is_3d ? "2D" : "3D",
                        (is_3d ? spaces.deep : spaces.flat)->component_names().front(), is_3d ? "two" : "three"));
    }
};

} // namespace

void choose_dimensions(Scene& scene, Dimensions dimensions) {
    auto& chosen = scene.singleton<Spaces>().chosen;
    chosen = chosen.value_or(dimensions);
}

Dimensions dimensions_of(const Scene& scene) {
    return scene.singleton<Spaces>().dimensions();
}

void offer_space(Scene& scene, const ISpace& space) {
    auto& spaces = scene.singleton<Spaces>();
    (space.is_3d() ? spaces.deep : spaces.flat) = &space;
}

void offer_navigator(Scene& scene, INavigator* navigator) {
    scene.singleton<Spaces>().navigator = navigator;
}

INavigator* navigator_of(Scene& scene) {
    const auto& spaces = scene.singleton<Spaces>();
    return spaces.dimensions() == Dimensions::three ? spaces.navigator : nullptr;
}

void add_spatial_components(Scene& scene, std::initializer_list<std::string_view> names) {
    auto& spatial = scene.singleton<Spaces>().spatial;
    if (spatial.empty()) scene.add_system<SpaceSystem>();
    for (const std::string_view name : names) spatial.push_back(&module_component(scene, name));
}

void schedule_before_bodies(Scene& scene, std::string_view system) {
    const auto& spaces = scene.singleton<Spaces>();
    for (const SystemInfo& info : scene.systems()) {
        const bool flat = spaces.flat != nullptr && info.name == spaces.flat->system_name();
        const bool deep = spaces.deep != nullptr && info.name == spaces.deep->system_name();
        if (!flat && (!deep || spaces.chosen == Dimensions::two)) continue;
        scene.schedule(system).before(info.name);
        return;
    }
}

const ISpace& space_of(const Scene& scene) {
    const auto& spaces = scene.singleton<Spaces>();
    const bool is_3d = spaces.dimensions() == Dimensions::three;
    if (const ISpace* space = is_3d ? spaces.deep : spaces.flat) return *space;
    throw Error(is_3d ? "the scene's rules are in 3D, but it has no 3D physics; add bullet::BulletBundle"
                      : "the scene's rules have no space to run in; add motion::MotionBundle for 2D, or "
                        "bullet::BulletBundle for 3D");
}

const ISpace& space_of(const Entity& entity) {
    const Scene& scene = entity.scene();
    if (const auto& spaces = scene.singleton<Spaces>(); spaces.has_both() && !spaces.chosen && !spaces.seen) {
        const auto owned = [&](std::string_view name) { return module_component(scene, name).owns(entity); };
        for (const ISpace* space : {spaces.deep, spaces.flat}) {
            if (std::ranges::any_of(space->component_names(), owned)) return *space;
        }
    }
    return space_of(scene);
}

void refuse_entity(const Entity& entity, std::string_view cause) {
    std::string who = fmt::format("entity {}", entity.id().slot());
    if (!entity.name().empty()) who += fmt::format(" \"{}\"", entity.name());
    if (!entity.prefab().empty()) who += fmt::format(" ({})", entity.prefab());
    throw Error(fmt::format("{}: {}", who, cause));
}

} // namespace septet
