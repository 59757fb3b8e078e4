#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>

// Colours are sRGB, and are lit in linear space. A light of intensity 1 shows a surface that faces it in its own
// colour.
namespace septet::polygon {

/// Scene component: the one light from far away.
struct Sun {
    glm::vec3 direction{-0.6F, -0.75F, -0.35F}; ///< In which its light travels; of any length.
    Color color = Color::rgb(0xfff2dc);
    float intensity = 0.95F;

    void visit(IVisitor& v);
};

/// Scene component: the light from all round, which is all that there is in shadow.
struct Ambient {
    Color above = Color::rgb(0xcfdfff);
    Color below = Color::rgb(0xb0a090);
    float intensity = 0.42F;
    /// The `Sky`, seen or not, gives the light and the reflections in place of the two colours. At an intensity of 1 it
    /// lights as brightly as it looks.
    bool from_sky = false;

    void visit(IVisitor& v);
};

/// Scene component. The sun has a sharp map round `Camera3D::target`, and a coarse one for the rest. A point or spot
/// light that asks for shadows has maps of its own, which are drawn again only when something in them changes.
struct Shadows {
    static constexpr int min_resolution = 16;
    static constexpr int max_resolution = 4096;
    static constexpr int max_lights = 24;
    static constexpr int max_light_resolution = 1024;

    bool enabled = true;   ///< The sun's.
    float distance = 40;   ///< About how many metres beyond the target they reach, and more if the camera is far off.
    int resolution = 1024; ///< Each map's side, in pixels.
    bool soft = true;      ///< Three filtered samples for each pixel, not one.
    int lights = 16;       ///< How many point and spot lights in a picture may cast shadows. The rest shine through.
    int light_resolution = 512; ///< The side of each of their maps. A point light has six.

    void visit(IVisitor& v);
};

/// Light from the entity's position.
struct PointLight {
    /// Of point and spot lights together. Of more, those that matter most to the picture are used.
    static constexpr std::size_t max_in_picture = 256;

    Color color = Color::rgb(0xffd9a0);
    float intensity = 2;  ///< Close to it. It falls to about half at a quarter of the range.
    float range = 6;      ///< The metres at which it has fallen to nothing.
    glm::vec3 offset{};   ///< From the entity, in metres. It turns and scales with the entity.
    bool shadows = false; ///< Whether visuals stop it, apart from its own entity's.
    /// It falls with the square of the distance, as real light does: about as bright as otherwise from a fifth to two
    /// thirds of the range, and far brighter close by.
    bool inverse_square = false;

    void visit(IVisitor& v);
};

/// A cone of light from the entity's position. The fields that it shares with `PointLight` mean the same.
struct SpotLight {
    Color color = Color::rgb(0xfff2dc);
    float intensity = 2;
    float range = 12;
    glm::vec3 offset{};
    float inner_angle = 0.35F;     ///< From its axis, in radians. Within this the light is whole.
    float outer_angle = 0.5F;      ///< Beyond this there is none. At most a right angle counts.
    glm::vec3 direction{0, 0, -1}; ///< Of its axis, in the entity's space; of any length.
    bool shadows = false;
    bool inverse_square = false;

    void visit(IVisitor& v);
};

/// Scene component: what is behind everything.
struct Sky {
    bool visible = true; ///< If not, `Screen::background` and lower layers show.
    Color top = Color::rgb(0x4a86d8);
    Color horizon = Color::rgb(0xcfe2f0);
    Color bottom = Color::rgb(0x8fa6bd);
    /// A picture of all directions, by longitude and latitude with -z in its middle, in place of the colours.
    /// One from an `.hdr` file keeps its light that is brighter than white.
    Asset<Texture> panorama{};

    void visit(IVisitor& v);
};

/// Scene component: things fade into a colour with their distance from the camera.
struct Fog {
    bool enabled = true;
    float start = 40;             ///< In metres. Nearer than this there is none.
    float end = 250;              ///< Further than this there is only fog.
    std::optional<Color> color{}; ///< By default the sky's horizon.

    void visit(IVisitor& v);
};

} // namespace septet::polygon
