#include "textures.hpp"

#include "draw_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace septet::opengl {
namespace {

GLint wrap_mode(TextureWrap wrap) {
    if (wrap == TextureWrap::clamp) return GL_CLAMP_TO_EDGE;
    return wrap == TextureWrap::repeat ? GL_REPEAT : GL_MIRRORED_REPEAT;
}

/// In the order of `GlTexture::Format`.
struct PixelLayout {
    GLenum stored;
    GLenum channels;
    GLenum type;
};
constexpr std::array<PixelLayout, 4> pixel_layouts{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                                    {GL_RGBA16F, GL_RGBA, GL_FLOAT},
                                                    {GL_RGBA32F, GL_RGBA, GL_FLOAT},
                                                    {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8}}};

const PixelLayout& layout_of(GlTexture::Format format) {
    return pixel_layouts[static_cast<std::size_t>(format)];
}

GlTexture::Format color_format_of(const Device& device, TargetFormat format) {
    if (format != TargetFormat::hdr) return GlTexture::Format::color;
    if (!device.hdr_targets) throw Error("renderer: this graphics card cannot draw to an HDR target");
    return GlTexture::Format::half_floats;
}

int most_samples(GlTexture::Format format) {
    GLint most = 0;
    if (epoxy_is_desktop_gl()) {
        glGetIntegerv(GL_MAX_SAMPLES, &most);
    } else {
        glGetInternalformativ(GL_RENDERBUFFER, layout_of(format).stored, GL_SAMPLES, 1, &most);
    }
    return most;
}

void check_bound_framebuffer(glm::ivec2 size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("renderer: this graphics card cannot draw to {} by {} pixels", size.x, size.y));
    }
}

} // namespace

GlTexture::GlTexture(const std::shared_ptr<Device>& device, glm::ivec2 size, Format format,
                     const TextureOptions& options, const Color* pixels)
    : object_(device, Object::Kind::texture), filter_(options.filter) {
    store(*device, size, format, pixels);
    mark_changed();
    const GLint filter = options.filter == TextureFilter::nearest ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    filter_ == TextureFilter::mipmapped ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_mode(options.wrap));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_mode(options.wrap_y.value_or(options.wrap)));
}

void GlTexture::store(const Device& device, glm::ivec2 size, Format format, const void* pixels) {
    if (glm::min(size.x, size.y) < 1 || glm::max(size.x, size.y) > device.max_texture_side) {
        throw Error(fmt::format("renderer: a texture cannot be {} by {} pixels; on this graphics card a side is from 1 "
                                "to {}",
                                size.x, size.y, device.max_texture_side));
    }
    const auto& [stored, channels, type] = layout_of(format);
    glBindTexture(GL_TEXTURE_2D, object_.name());
    if (size == size_ && format == format_)
        return glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, channels, type, pixels);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(stored), size.x, size.y, 0, channels, type, pixels);
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw Error(fmt::format("renderer: no memory for a texture of {} by {} pixels", size.x, size.y));
    }
    size_ = size;
    format_ = format;
}

void GlTexture::assign(const FloatImage& image) {
    if (std::cmp_not_equal(image.pixels.size(), std::int64_t{image.size.x} * image.size.y)) {
        throw Error(fmt::format("renderer: an image of {} by {} cannot have {} pixels", image.size.x, image.size.y,
                                image.pixels.size()));
    }
    const auto device = object_.device();
    if (!device) return;
    device->activate();
    // OpenGL ES filters only 16-bit floats, and makes mipmaps of none.
    const bool exact = filter_ == TextureFilter::nearest;
    store(*device, image.size, exact ? Format::floats : Format::half_floats, image.pixels.data());
    if (filter_ == TextureFilter::mipmapped) {
        filter_ = TextureFilter::linear;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    mark_changed();
}

void GlTexture::update(const Image& image, glm::ivec2 at) {
    if (format_ != Format::color) throw Error("renderer: a texture of floats is changed only by `assign`");
    const glm::ivec2 room = size_ - image.size();
    if (at.x < 0 || at.y < 0 || at.x > room.x || at.y > room.y) {
        throw Error(fmt::format("renderer: an image of {} by {} at ({}, {}) does not fit in a texture of {} by {}",
                                image.size().x, image.size().y, at.x, at.y, size_.x, size_.y));
    }
    const auto device = object_.device();
    if (!device || image.pixels().empty()) return;
    device->activate();
    glBindTexture(GL_TEXTURE_2D, object_.name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, image.size().x, image.size().y, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.pixels().data());
    mark_changed();
}

void GlTexture::mark_changed(std::optional<Samples> samples) const {
    stale_mipmaps_ = filter_ == TextureFilter::mipmapped;
    unresolved_ = samples;
}

void GlTexture::resolve() const {
    if (!unresolved_) return;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, unresolved_->from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, unresolved_->to);
    glDisable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y,
                      format_ == Format::depth_stencil ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT, GL_NEAREST);
    unresolved_.reset();
}

void GlTexture::bind(std::size_t unit) const {
    resolve();
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, object_.name());
    if (stale_mipmaps_) glGenerateMipmap(GL_TEXTURE_2D);
    stale_mipmaps_ = false;
}

Surface::Multisampled::Multisampled(const std::shared_ptr<Device>& device, const Surface& surface, int samples)
    : color(device, Object::Kind::renderbuffer),
      depth(device, Object::Kind::renderbuffer),
      framebuffer(device, Object::Kind::framebuffer) {
    const glm::ivec2 size = surface.area().size;
    const auto attach = [&](const Object& buffer, GLenum attachment, const GlTexture& like) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, layout_of(like.format()).stored, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    attach(color, GL_COLOR_ATTACHMENT0, surface.color());
    attach(depth, GL_DEPTH_STENCIL_ATTACHMENT, surface.depth());
    check_bound_framebuffer(size);
}

Surface::Surface(const std::shared_ptr<Device>& device, glm::ivec2 size, const TextureOptions& options)
    : has_color_(options.format != TargetFormat::depth),
      color_(device, has_color_ ? size : glm::ivec2(1), color_format_of(*device, options.format), options,
             has_color_ ? nullptr : &colors::white),
      depth_(device, size, GlTexture::Format::depth_stencil, {.wrap = options.wrap}, nullptr),
      framebuffer_(device, Object::Kind::framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (has_color_) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.object().name(), 0);
    } else {
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth_.object().name(), 0);
    check_bound_framebuffer(size);
    if (has_color_ && options.samples > 1) {
        const int samples = std::min({options.samples, most_samples(color_.format()), most_samples(depth_.format())});
        if (samples > 1) multisampled_ = std::make_unique<Multisampled>(device, *this, samples);
    }
    clear({.clear_color = colors::transparent, .clear_depth = 1.0F, .clear_stencil = 0});
}

void Surface::bind_for_drawing() const {
    std::optional<GlTexture::Samples> samples;
    if (multisampled_) samples = {multisampled_->framebuffer.name(), framebuffer_.name()};
    glBindFramebuffer(GL_FRAMEBUFFER, samples ? samples->from : framebuffer_.name());
    color_.mark_changed(samples);
    depth_.mark_changed(samples);
}

void Surface::clear(const RenderPass& pass) const {
    if (!pass.clear_color && !pass.clear_depth && !pass.clear_stencil) return;
    bind_for_drawing();
    set_scissor(pass.viewport, area());
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    if (pass.clear_color && has_color_) {
        const glm::vec4 straight = pass.clear_color->to_floats();
        const std::array premultiplied{straight.r * straight.a, straight.g * straight.a, straight.b * straight.a,
                                       straight.a};
        glClearBufferfv(GL_COLOR, 0, premultiplied.data());
    }
    const GLint stencil = pass.clear_stencil.value_or(0);
    if (pass.clear_depth && pass.clear_stencil) {
        glClearBufferfi(GL_DEPTH_STENCIL, 0, *pass.clear_depth, stencil);
    } else if (pass.clear_depth) {
        glClearBufferfv(GL_DEPTH, 0, &*pass.clear_depth);
    } else if (pass.clear_stencil) {
        glClearBufferiv(GL_STENCIL, 0, &stencil);
    }
}

Image Surface::read() const {
    if (!has_color_) throw Error("renderer: a depth target has no pixels to read");
    Image image(color_.size());
    color_.resolve();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (color_.format() != GlTexture::Format::color) {
        std::vector<glm::vec4> floats(image.pixels().size());
        glReadPixels(0, 0, image.size().x, image.size().y, GL_RGBA, GL_FLOAT, floats.data());
        std::ranges::transform(floats, image.pixels().begin(), Color::from_floats);
        return image;
    }
    glReadPixels(0, 0, image.size().x, image.size().y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    return image;
}

} // namespace septet::opengl
