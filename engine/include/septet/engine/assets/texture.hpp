#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/platform/renderer.hpp>

namespace septet {

/// An image to draw. It goes to a renderer when it is first drawn, so loading needs none.
class Texture {
public:
    static constexpr bool copyable_asset = true;

    /// It is filtered as the screen that it is drawn on asks: not at all, but under `Scaling::smooth` with mipmaps.
    explicit Texture(Image image);
    Texture(Image image, TextureOptions options);
    /// For light that is brighter than white. As a sky it keeps all of that, and anywhere else it is `clipped`.
    explicit Texture(FloatImage light);
    static Texture load(Assets& assets, const std::string& path);

    const Image& image() const { return image_; }
    /// Null unless it was made from floats or from an `.hdr` file.
    const FloatImage* hdr() const { return hdr_ ? &*hdr_ : nullptr; }
    glm::ivec2 size() const { return image_.size(); }
    /// Its copy on that renderer, for a screen that is or is not smooth.
    const ITexture& on(IRenderer& renderer, bool smooth = false) const;

    /// From now on, and for as long as that target lives, it is drawn in place of the image. A `Viewport` does this.
    void show(const std::shared_ptr<IRenderTarget>& picture, const IRenderer& renderer) const;
    /// That picture; null if there is none.
    const ITexture* shown_on(const IRenderer& renderer) const;

private:
    /// A copy of a texture is uploaded by itself, since only one of the two may be in the game's arena.
    struct Upload {
        Upload() = default;
        Upload(const Upload& /*other*/) {}
        Upload(Upload&&) = default;
        Upload& operator=(Upload other) noexcept {
            copy.swap(other.copy);
            renderer = other.renderer;
            return *this;
        }

        std::shared_ptr<const ITexture> copy;
        RendererId renderer{};
    };

    Image image_;
    std::optional<FloatImage> hdr_;
    std::optional<TextureOptions> options_;
    mutable std::array<Upload, 2> uploads_; ///< Plain and smooth.
    mutable std::weak_ptr<const IRenderTarget> shown_;
    mutable RendererId shown_renderer_{};
};

} // namespace septet
