#pragma once

#include <septet/polygon/pose.hpp>

namespace septet::drawing {

/// Where a model is seen from, without perspective.
struct View {
    glm::ivec2 size{64, 64};
    glm::vec2 origin{32, 56}; ///< Where the model's origin is in the picture, in pixels.
    float pixels_per_metre = 32;
    float turn = 0;       ///< Of the model, in radians: at 0 it faces the viewer, and at a quarter turn the right.
    float tilt = 0.5236F; ///< How far the viewer looks down, in radians: 0 is level, and a quarter turn from above.
};

/// How a model is lit and made into pixels.
struct Look {
    /// The way to the sun, with x to the right, y straight up and z level towards the viewer. It does not turn with the
    /// model.
    glm::vec3 sun{-0.5F, 0.75F, 0.6F};
    Color sunlight = Color::rgb(0xdcd2b4);
    Color ambient = Color::rgb(0x9aa0bc);
    bool shadows = true; ///< Those that the model throws on itself.
    int bands = 0;       ///< From 2 to 16, the light has only that many levels. At 0 it is smooth.
    /// A line of one pixel round the model, and a fainter one where a part stands well in front of another.
    std::optional<Color> outline{};
    int samples = 4;         ///< Rays along each side of a pixel, from 1 to 16.
    bool soft_edges = false; ///< Otherwise a pixel is all model or all background, as in pixel art.
};

/// Ray-traces a solved pose of a model onto a transparent ground. Throws if a setting is out of range.
Image trace(const polygon::Model& model, const polygon::Pose& pose, const View& view = {}, const Look& look = {});

} // namespace septet::drawing
