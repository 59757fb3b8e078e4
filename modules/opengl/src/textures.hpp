#pragma once

#include "device.hpp"

// Row 0 of every texture is the top of its picture: images are uploaded as they are, and shaders flip what is drawn.
namespace septet::opengl {

class GlTexture final : public ITexture {
public:
    enum class Format : std::uint8_t { color, half_floats, floats, depth_stencil };

    /// Where a multisampled surface keeps what the texture is to show.
    struct Samples {
        GLuint from; ///< The multisampled framebuffer.
        GLuint to;   ///< The framebuffer that has this texture.
    };

    /// With no pixels its contents are undefined.
    GlTexture(const std::shared_ptr<Device>& device, glm::ivec2 size, Format format, const TextureOptions& options,
              const Color* pixels);

    glm::ivec2 size() const override { return size_; }
    void update(const Image& image, glm::ivec2 at) override;
    void assign(const FloatImage& image) override;

    const Object& object() const { return object_; }
    Format format() const { return format_; }
    /// It may change which framebuffer is bound.
    void bind(std::size_t unit) const;
    /// Its mipmaps, if it has any, are made again when it is next bound, and any samples are resolved then.
    void mark_changed(std::optional<Samples> samples = {}) const;
    void resolve() const;

private:
    void store(const Device& device, glm::ivec2 size, Format format, const void* pixels);

    Object object_;
    glm::ivec2 size_{};
    Format format_ = Format::color;
    TextureFilter filter_;
    mutable bool stale_mipmaps_ = false;
    mutable std::optional<Samples> unresolved_;
};

/// A framebuffer with its textures. It starts transparent, with depth 1 and stencil 0.
class Surface {
public:
    Surface(const std::shared_ptr<Device>& device, glm::ivec2 size, const TextureOptions& options);

    const Object& object() const { return framebuffer_; }
    /// Under `TargetFormat::depth` it is one white pixel.
    const GlTexture& color() const { return color_; }
    const GlTexture& depth() const { return depth_; }
    IntRect area() const { return {{0, 0}, depth_.size()}; }

    void bind_for_drawing() const;
    void clear(const RenderPass& pass) const;
    /// As they are stored, premultiplied.
    Image read() const;

private:
    /// What a multisampled surface is drawn into.
    struct Multisampled {
        Multisampled(const std::shared_ptr<Device>& device, const Surface& surface, int samples);

        Object color;
        Object depth;
        Object framebuffer;
    };

    bool has_color_;
    GlTexture color_;
    GlTexture depth_;
    Object framebuffer_;
    std::unique_ptr<Multisampled> multisampled_;
};

/// Its surface is shared so that a renderer can tell when the target of its pass has gone.
class GlTarget final : public IRenderTarget {
public:
    explicit GlTarget(std::shared_ptr<const Surface> surface) : surface_(std::move(surface)) {}

    const ITexture& color() const override { return surface_->color(); }
    const ITexture& depth() const override { return surface_->depth(); }

    const Object& object() const { return surface_->object(); }
    const std::shared_ptr<const Surface>& surface() const { return surface_; }

private:
    std::shared_ptr<const Surface> surface_;
};

} // namespace septet::opengl
