#pragma once

#include "draw/picture_settings.hpp"
#include "draw/uploads.hpp"
#include "draw/viewpoint.hpp"

#include <septet/engine/assets/shader.hpp>
#include <septet/polygon/lights.hpp>

namespace septet::polygon {

/// Fills what the opaque surfaces have left of a pass.
class SkyPass {
public:
    SkyPass();

    void draw(RenderContext& context, Uploads& uploads, const Viewpoint& viewpoint, const Sky& sky, const Sun& sun,
              const PictureSettings& settings) const;

private:
    Shader shader_;
};

} // namespace septet::polygon
