#pragma once

#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/polygon/material.hpp>

namespace septet::polygon {

/// Scene component: how the 3D world gets onto the screen.
struct Picture3D {
    static constexpr float min_resolution = 0.0625F;
    static constexpr float max_resolution = 2;

    std::vector<PostEffect> effects{PostEffect{}}; ///< In order. They leave 2D and UI alone.
    float exposure = 1;                            ///< Multiplies all light.
    float resolution = 1;                          ///< Its size as a share of the pixels that it covers.
    TextureFilter filter = TextureFilter::linear;  ///< How it is then enlarged.
    int layer = layers::background - 1000;         ///< Below all that the 2D modules draw.

    void visit(IVisitor& v);
};

} // namespace septet::polygon
