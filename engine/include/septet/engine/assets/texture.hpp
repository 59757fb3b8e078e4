#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/platform/renderer.hpp>

namespace septet {

/// An image to draw. It goes to a renderer when it is first drawn, so loading needs none.
class Texture {
public:
    explicit Texture(Image image, TextureOptions options = {});
    static Texture load(Assets& assets, const std::string& path);

    const Image& image() const { return image_; }
    glm::ivec2 size() const { return image_.size(); }
    /// Its copy on that renderer.
    const ITexture& on(IRenderer& renderer) const;

private:
    Image image_;
    TextureOptions options_;
    mutable std::shared_ptr<const ITexture> uploaded_;
    mutable std::shared_ptr<const void> uploaded_to_;
};

} // namespace septet
