#include "textures.hpp"

#include "draw_state.hpp"

#include <fmt/format.h>

namespace septet::opengl {
namespace {

GLint wrap_mode(TextureWrap wrap) {
    if (wrap == TextureWrap::clamp) return GL_CLAMP_TO_EDGE;
    return wrap == TextureWrap::repeat ? GL_REPEAT : GL_MIRRORED_REPEAT;
}

} // namespace

GlTexture::GlTexture(const std::shared_ptr<Device>& device, glm::ivec2 size, Format format,
                     const TextureOptions& options, const Color* pixels)
    : object_(device, Object::Kind::texture),
      size_(size),
      format_(format),
      mipmapped_(options.filter == TextureFilter::mipmapped),
      stale_mipmaps_(mipmapped_) {
    if (glm::min(size.x, size.y) < 1 || glm::max(size.x, size.y) > device->max_texture_side) {
        throw Error(fmt::format("renderer: a texture cannot be {} by {} pixels; on this graphics card a side is from 1 "
                                "to {}",
                                size.x, size.y, device->max_texture_side));
    }
    glBindTexture(GL_TEXTURE_2D, object_.name());
    if (format == Format::color) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, size.x, size.y, 0, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                     nullptr);
    }
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw Error(fmt::format("renderer: no memory for a texture of {} by {} pixels", size.x, size.y));
    }
    const GLint filter = options.filter == TextureFilter::nearest ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapped_ ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_mode(options.wrap));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_mode(options.wrap_y.value_or(options.wrap)));
}

void GlTexture::update(const Image& image, glm::ivec2 at) {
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

void GlTexture::bind(std::size_t unit) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, object_.name());
    if (stale_mipmaps_) glGenerateMipmap(GL_TEXTURE_2D);
    stale_mipmaps_ = false;
}

Surface::Surface(const std::shared_ptr<Device>& device, glm::ivec2 size, const TextureOptions& options)
    : color_(device, size, GlTexture::Format::color, options, nullptr),
      depth_(device, size, GlTexture::Format::depth_stencil, {.wrap = options.wrap}, nullptr),
      framebuffer_(device, Object::Kind::framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.object().name(), 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth_.object().name(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("renderer: this graphics card cannot draw to {} by {} pixels", size.x, size.y));
    }
    clear({.clear_color = colors::transparent, .clear_depth = 1.0F, .clear_stencil = 0});
}

void Surface::bind_for_drawing() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    color_.mark_changed();
}

void Surface::clear(const RenderPass& pass) const {
    if (!pass.clear_color && !pass.clear_depth && !pass.clear_stencil) return;
    bind_for_drawing();
    set_scissor(pass.viewport, area());
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    if (pass.clear_color) {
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
    Image image(color_.size());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, image.size().x, image.size().y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    return image;
}

} // namespace septet::opengl
