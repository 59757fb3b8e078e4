#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/platform/renderer.hpp>

namespace septet {

/// An image to draw. It is uploaded to a renderer when it is first drawn, so loading needs no renderer.
class Texture {
public:
    static constexpr bool copyable_asset = true;

    /// The screen chooses this texture's filter: `nearest`, or `mipmapped` under `Scaling::smooth`.
    explicit Texture(Image image);
    /// In 2D this texture keeps its own filter and wrapping on any screen.
    Texture(Image image, TextureOptions options);
    /// An HDR texture. A sky uses its full brightness, and any other use gets `FloatImage::clipped`.
    explicit Texture(FloatImage light);
    static Texture load(Assets& assets, const std::string& path);

    const Image& image() const { return image_; }
    /// Null unless it was made from floats or from an `.hdr` file.
    const FloatImage* hdr() const { return hdr_ ? &*hdr_ : nullptr; }
    glm::ivec2 size() const { return image_.size(); }
    /// The uploaded copy on that renderer. `smooth` says whether it is for a screen with `Scaling::smooth`.
    const ITexture& on(IRenderer& renderer, bool smooth = false) const;

    /// Makes the render target be drawn in place of the image, for as long as the target lives. A `Viewport` does this.
    void show(const std::shared_ptr<IRenderTarget>& picture, const IRenderer& renderer) const;
    /// The picture that was given to `show`, or null.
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
