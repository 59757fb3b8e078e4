#pragma once

#include "tumble.hpp"

// What the playground is built from. Each piece is a Visual and a Collider of the same size.
namespace tumble {

namespace palette {
using septet::Color;
inline constexpr Color red = Color::rgb(0xf0524a);
inline constexpr Color gold = Color::rgb(0xffc83d);
inline constexpr Color blue = Color::rgb(0x3f9bea);
inline constexpr Color teal = Color::rgb(0x35c4a8);
inline constexpr Color pink = Color::rgb(0xff6fc8);
inline constexpr Color cream = Color::rgb(0xfff6e6);
inline constexpr Color wood = Color::rgb(0x8a5a36);
inline constexpr Color iron = Color::rgb(0x4a5068);
inline constexpr Color ink = Color::rgb(0x1b2440);
inline constexpr std::array toys{red, gold, teal, blue, pink};
} // namespace palette

/// A piece's shape and surface.
struct Look {
    glm::vec3 size{1};
    septet::bullet::Shape shape = septet::bullet::Shape::box; ///< A box, a sphere or a cylinder.
    septet::Color color{};
    std::string_view texture{}; ///< `textures/NAME.png`.
    float tile = 0;             ///< The metres after which it repeats; with 0 it covers the piece once.
};

/// It is only seen.
septet::Entity& decor(septet::Scene& scene, glm::vec3 at, const Look& look);
/// It stands firm.
septet::Entity& block(septet::Scene& scene, glm::vec3 at, const Look& look);
/// It falls, and is heard when it is struck.
septet::Entity& prop(septet::Scene& scene, glm::vec3 at, const Look& look, float mass);

// These stand on `feet`.
septet::Entity& crate(septet::Scene& scene, glm::vec3 feet, float side = 0.9F);
septet::Entity& ball(septet::Scene& scene, glm::vec3 feet);
void tree(septet::Scene& scene, glm::vec3 feet, float scale);
void boulder(septet::Scene& scene, glm::vec3 feet, float scale);
void lamp(septet::Scene& scene, glm::vec3 feet);

septet::Entity& gem(septet::Scene& scene, glm::vec3 at);

/// A model that code makes: `gem`, `star`, `target`, `mound`, `turnstile` or `wrecker`.
septet::Asset<septet::polygon::Model> built_model(septet::Scene& scene, std::string_view name);
/// The shape of a model, for a hull or a mesh.
septet::Asset<septet::bullet::Geometry> geometry_of(septet::Scene& scene,
                                                    const septet::Asset<septet::polygon::Model>& model);

} // namespace tumble
