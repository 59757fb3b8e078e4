#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>

// Colours are given in sRGB, and lighting is computed in linear space. A surface that faces a white light of intensity
// 1 shows its own colour.
namespace septet::polygon {

/// Scene component: the scene's one directional light.
struct Sun {
    glm::vec3 direction{-0.6F, -0.75F, -0.35F}; ///< The direction in which the light travels, of any length.
    Color color = Color::rgb(0xfff2dc);
    float intensity = 0.95F;

    void visit(IVisitor& v);
};

/// Scene component: ambient light, which comes from all round and is the only light in shadow.
struct Ambient {
    Color above = Color::rgb(0xcfdfff); ///< The colour of the light from above.
    Color below = Color::rgb(0xb0a090); ///< The colour of the light from below.
    float intensity = 0.42F;
    /// If set, the `Sky` gives the ambient light and the reflections in place of the two colours, even if the sky is
    /// not visible. At an `intensity` of 1 the sky lights as brightly as it looks.
    bool from_sky = false;

    void visit(IVisitor& v);
};

/// Scene component: shadow settings. The sun has a sharp shadow map round `Camera3D::target`, and a coarse map for the
/// rest. A point or spot light with `shadows` has maps of its own, which are redrawn only when the light or something
/// in them changes.
struct Shadows {
    static constexpr int min_resolution = 16;
    static constexpr int max_resolution = 4096;
    static constexpr int max_lights = 24;
    static constexpr int max_light_resolution = 1024;

    bool enabled = true; ///< Whether the sun casts shadows. It does not affect point and spot lights.
    /// About how far beyond the camera's target the sun's shadows reach. They reach further if the camera is far off.
    float distance = 40;
    int resolution = 1024; ///< The side of each of the sun's shadow maps, in pixels.
    bool soft = true;      ///< Soft edges: three filtered samples for each pixel, not one.
    int lights = 16; ///< How many point and spot lights in a frame may cast shadows. The rest shine through walls.
    int light_resolution = 512; ///< The side of a point or spot light's shadow map, in pixels. A point light has six.

    void visit(IVisitor& v);
};

/// A 3D light that shines in all directions from the entity's position.
struct PointLight {
    /// The most point and spot lights, together, in one frame. The strongest near the camera are used.
    static constexpr std::size_t max_in_picture = 256;

    Color color = Color::rgb(0xffd9a0);
    float intensity = 2;  ///< The brightness close to the light. It falls to about half at a quarter of `range`.
    float range = 6;      ///< The distance at which the light has fallen to nothing.
    glm::vec3 offset{};   ///< From the entity's position. The offset turns and scales with the entity.
    bool shadows = false; ///< Whether visuals cast shadows in this light. The entity's own visual never does.
    /// If set, the light falls off with the square of the distance, as real light does. It is then far brighter close
    /// by, and about as bright as before from a fifth to two thirds of `range`.
    bool inverse_square = false;

    void visit(IVisitor& v);
};

/// A 3D light that shines in a cone from the entity's position.
struct SpotLight {
    Color color = Color::rgb(0xfff2dc);
    float intensity = 2;           ///< The brightness close to the light, as for a `PointLight`.
    float range = 12;              ///< The distance at which the light has fallen to nothing.
    glm::vec3 offset{};            ///< From the entity's position. The offset turns and scales with the entity.
    float inner_angle = 0.35F;     ///< The angle from the axis at which the light starts to fade.
    float outer_angle = 0.5F;      ///< The angle from the axis at which the light ends. At most a right angle counts.
    glm::vec3 direction{0, 0, -1}; ///< The cone's axis in the entity's local space, of any length.
    bool shadows = false;          ///< Whether visuals cast shadows in this light. The entity's own visual never does.
    bool inverse_square = false;   ///< If set, the light falls off as real light does. See `PointLight`.

    void visit(IVisitor& v);
};

/// Scene component: the background of the 3D world, which is either a gradient with the sun in it or a panorama.
struct Sky {
    bool visible = true; ///< If false, `Screen::background` and lower layers show in place of the sky.
    Color top = Color::rgb(0x4a86d8);
    Color horizon = Color::rgb(0xcfe2f0);
    Color bottom = Color::rgb(0x8fa6bd);
    /// An equirectangular skybox image, with -z in its middle, that replaces the three colours. An `.hdr` file keeps
    /// light that is brighter than white.
    Asset<Texture> panorama{};

    void visit(IVisitor& v);
};

/// Scene component: distance fog, which fades things into a colour the further they are from the camera.
struct Fog {
    bool enabled = true;
    float start = 40;             ///< The distance at which the fog begins.
    float end = 250;              ///< The distance beyond which only fog is seen.
    std::optional<Color> color{}; ///< If unset, the fog has the colour of the sky's horizon.

    void visit(IVisitor& v);
};

} // namespace septet::polygon
