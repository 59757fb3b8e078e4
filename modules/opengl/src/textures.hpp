#pragma once

#include "device.hpp"

// Row 0 of every texture is the top of its picture: images are uploaded as they are, and shaders flip what is drawn.
namespace septet::opengl {

class GlTexture final : public ITexture {
public:
    enum class Format : std::uint8_t { color, depth_stencil };

    /// With no pixels its contents are undefined.
    GlTexture(const std::shared_ptr<Device>& device, glm::ivec2 size, Format format, const TextureOptions& options,
              const Color* pixels);

    glm::ivec2 size() const override { return size_; }
    void update(const Image& image, glm::ivec2 at) override;

    const Object& object() const { return object_; }
    Format format() const { return format_; }
    void bind(std::size_t unit) const;
    /// Its mipmaps, if it has any, are made again when it is next bound.
    void mark_changed() const { stale_mipmaps_ = mipmapped_; }

private:
    Object object_;
    glm::ivec2 size_;
    Format format_;
    bool mipmapped_;
    mutable bool stale_mipmaps_;
};

/// A framebuffer with its textures. It starts transparent, with depth 1 and stencil 0.
class Surface {
public:
    Surface(const std::shared_ptr<Device>& device, glm::ivec2 size, const TextureOptions& options);

    const Object& object() const { return framebuffer_; }
    const GlTexture& color() const { return color_; }
    const GlTexture& depth() const { return depth_; }
    IntRect area() const { return {{0, 0}, color_.size()}; }

    void bind_for_drawing() const;
    void clear(const RenderPass& pass) const;
    /// As they are stored, premultiplied.
    Image read() const;

private:
    GlTexture color_;
    GlTexture depth_;
    Object framebuffer_;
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
