#include <septet/motion/body.hpp>

#include <septet/engine/scene/defaults.hpp>

namespace septet::motion {

View view_of(const Entity& entity) {
    const View usual = entity.scene().singleton<MotionSettings>().view;
    return entity.owns<Body>() ? entity.get<Body>().view.value_or(usual) : usual;
}

void set_default_view(Scene& scene, View view, std::initializer_list<std::string_view> prefabs) {
    if (set_default(scene, &MotionSettings::view, view)) return;
    for (const std::string_view prefab : prefabs) {
        scene.prefabs().extend(prefab, [view](Entity& entity) {
            if (entity.owns<Body>()) entity.get<Body>().view = view;
        });
    }
}

} // namespace septet::motion
