#pragma once

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/view/viewport.hpp>
#include <septet/polygon/lights.hpp>
#include <septet/polygon/visual.hpp>

#include <map>

// Where things are and what they are made of, as drawing and picking must agree on it.
namespace septet::polygon {

/// The models that stand for `Shape`s, each made when it is first wanted.
class ShapeModels {
public:
    struct Sized {
        const Model* model; ///< A shape's lives as long as this object.
        glm::vec3 scale;    ///< What brings it to the visual's size.
    };

    Sized of(const Visual& visual);
    /// A square of side one from the origin along x and y, seen from +z.
    const Model& card();

private:
    std::array<std::optional<Model>, 6> plain_;
    std::map<int, Model> capsules_; ///< By length, since stretching one would make its ends pointed.
    std::optional<Model> card_;
};

/// Calls `use` with the index of each node that has a mesh: among the `chosen` ones, or for null among all.
template <class Use> void each_shown_node(const Model& model, const ModelNodes* chosen, Use use) {
    const auto offer = [&](std::size_t node) {
        if (node < model.nodes.size() && model.nodes[node].mesh) use(node);
    };
    if (chosen == nullptr) {
        for (std::size_t node = 0; node < model.nodes.size(); ++node) offer(node);
    } else {
        for (const int node : chosen->nodes) offer(static_cast<std::size_t>(node));
    }
}

/// All that a visual's matrix is made of.
struct Stance {
    glm::vec3 position;
    glm::quat rotation;
    glm::vec3 enlarged; ///< By `Scale`.
    glm::vec3 size;
    glm::vec3 offset;

    glm::mat4 matrix() const;
};

glm::quat rotation_between(const Entity& entity, glm::quat now, float alpha);

inline glm::vec3 position_between(const Entity& entity, float alpha) {
    return entity.position + (entity.previous_position() - entity.position) * (1 - alpha);
}

inline Stance stance_of(const Entity& entity, glm::vec3 size, glm::vec3 offset, float alpha) {
    const auto* turned = entity.find<Orientation>();
    const auto* enlarged = entity.find<Scale>();
    const glm::quat now = turned != nullptr ? turned->rotation : Orientation{}.rotation;
    return {position_between(entity, alpha),
            turned != nullptr && alpha < 1 ? rotation_between(entity, now, alpha) : now,
            enlarged != nullptr ? enlarged->factor : glm::vec3(1), size, offset};
}

/// From a visual's model to the world, `alpha` of the way through the last step. `ModelNodes::from_model` is in it.
glm::mat4 visual_matrix(const Entity& entity, const Visual& visual, glm::vec3 scale, float alpha);

/// The entity's turn and size.
glm::mat3 axes_between(const Entity& entity, float alpha);
/// Right, up and `forward`, of length one, for a view along that. A direction of zero is straight down.
glm::mat3 axes_along(glm::vec3 forward);

/// From `ShapeModels::card` to the world, for a camera with this view matrix.
glm::mat4 card_matrix(glm::vec3 position, glm::vec2 size, glm::vec2 pivot, bool upright, const glm::mat4& view);
glm::mat4 billboard_matrix(const Entity& entity, const Billboard& billboard, const glm::mat4& view, float alpha);

/// The entity that a viewport's camera is inside, or for null the scene's own camera. Null if there is none.
const Entity* first_person(const Scene& scene, const Viewport* viewport);

} // namespace septet::polygon
