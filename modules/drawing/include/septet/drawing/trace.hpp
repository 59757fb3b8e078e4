#pragma once

#include <septet/polygon/pose.hpp>

namespace septet::drawing {

/// The orthographic camera that a model is traced from.
struct View {
    glm::ivec2 size{64, 64};
    glm::vec2 origin{32, 56}; ///< Where the model's origin is in the picture, in pixels.
    float pixels_per_metre = 32;
    float turn = 0; ///< Turns the model, in radians: at 0 it faces the viewer, and at a quarter turn it faces right.
    /// How far the viewer looks down, in radians: 0 is level, and a quarter turn is straight down.
    float tilt = 0.5236F;
};

/// How a model is lit and made into pixels.
struct Look {
    /// The direction towards the sun, with x to the right, y straight up and z level towards the viewer. It does not
    /// turn with the model.
    glm::vec3 sun{-0.5F, 0.75F, 0.6F};
    Color sunlight = Color::rgb(0xdcd2b4);
    Color ambient = Color::rgb(0x9aa0bc);
    bool shadows = true; ///< Whether the model casts shadows on itself.
    int bands = 0;       ///< Toon shading: from 2 to 16 levels of light. At 0 the shading is smooth.
    /// If set, a line of one pixel is drawn round the model, and a fainter line where one part stands well in front of
    /// another.
    std::optional<Color> outline{};
    int samples = 4;         ///< Rays along each side of a pixel, from 1 to 16.
    bool soft_edges = false; ///< If false, a pixel is all model or all background, as in pixel art.
};

/// Ray-traces a solved pose of a model onto a transparent background. Throws if a setting is out of range.
Image trace(const polygon::Model& model, const polygon::Pose& pose, const View& view = {}, const Look& look = {});

} // namespace septet::drawing
