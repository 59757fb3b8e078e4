#include "draw_state.hpp"
#include "meshes.hpp"
#include "shader.hpp"
#include "textures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::opengl {
namespace {

/// Light added to a clear pixel has colour but no alpha; it gets the least alpha that can carry that colour.
Color unpremultiplied(Color stored) {
    const std::uint8_t alpha = std::max({stored.r, stored.g, stored.b, stored.a});
    if (alpha == 0 || alpha == 255) return {stored.r, stored.g, stored.b, alpha};
    const auto channel = [alpha](std::uint8_t value) {
        return static_cast<std::uint8_t>((value * 255 + alpha / 2) / alpha);
    };
    return {channel(stored.r), channel(stored.g), channel(stored.b), alpha};
}

void set_comparing(const Object& sampler) {
    glSamplerParameteri(sampler.name(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

// What the built-in shader gives for sprites in the usual state, with less work for each corner and each pixel.
constexpr const char* sprite_vertex = R"(
in vec2 a_position;
in vec2 a_uv;
in vec4 a_color;
in vec4 a_flash;
uniform mat4 u_transform;
out vec2 v_uv;
flat out vec4 v_factor;
flat out vec3 v_added;

void main() {
    v_uv = a_uv;
    v_factor = vec4(a_color.rgb * (1.0 - a_flash.a), a_color.a);
    v_added = a_flash.rgb * a_flash.a;
    gl_Position = u_transform * vec4(a_position, 0.0, 1.0);
}
)";

constexpr const char* sprite_fragment = R"(
in vec2 v_uv;
flat in vec4 v_factor;
flat in vec3 v_added;
uniform sampler2D u_texture0;
out vec4 color;

void main() {
    color = texture(u_texture0, v_uv) * v_factor + vec4(v_added, 0.0);
}
)";

bool suits_sprite_shader(const DrawState& state) {
    return state.blend != Blend::premultiplied && state.blend != Blend::multiply && !state.write_depth &&
           state.stencil.on_pass == StencilAction::keep;
}

class GlRenderer final : public IWindowRenderer {
public:
    explicit GlRenderer(std::shared_ptr<Device> device)
        : device_(std::move(device)),
          white_(device_, {1, 1}, GlTexture::Format::color, {}, &colors::white),
          built_in_(device_, {.name = "the built-in shader"}),
          for_sprites_(device_, {.name = "the built-in shader", .vertex = sprite_vertex, .fragment = sprite_fragment}),
          batch_(device_),
          comparing_(device_, Object::Kind::sampler) {
        set_comparing(comparing_);
    }

    glm::ivec2 size() const override { return fit_target_size(device_->context->drawable_size()); }
    int max_texture_side() const override { return std::min(device_->max_texture_side, Image::max_side); }
    bool has_hdr_targets() const override { return device_->hdr_targets; }

    std::unique_ptr<ITexture> create_texture(const Image& image, const TextureOptions& options) override {
        return std::make_unique<GlTexture>(device_, image.size(), GlTexture::Format::color, options,
                                           image.pixels().data());
    }
    std::unique_ptr<IRenderTarget> create_target(glm::ivec2 size, const TextureOptions& options) override {
        return std::make_unique<GlTarget>(std::make_shared<const Surface>(device_, size, options));
    }
    std::unique_ptr<IShader> create_shader(const ShaderSource& source) override {
        return std::make_unique<GlShader>(device_, source);
    }
    std::unique_ptr<IMesh> create_mesh(const MeshData& data) override {
        return std::make_unique<GlMesh>(device_, data);
    }

    void begin_pass(const RenderPass& pass) override {
        device_->activate();
        const auto& surface = surface_of(pass.target);
        surface->clear(pass);
        pass_surface_ = surface;
        viewport_ = pass.viewport.value_or(surface->area());
    }

    void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& state) override {
        if (sprites.empty()) return;
        prepare(state, suits_sprite_shader(state) ? for_sprites_ : built_in_);
        batch_.draw(sprites);
        stats_.draw_calls += 1;
        stats_.sprites += sprites.size();
        stats_.triangles += sprites.size() * 2;
    }

    void draw_mesh(const IMesh& mesh, std::span<const MeshInstance> instances, const DrawState& state) override {
        const auto& gl_mesh = own<GlMesh>(mesh, *device_, "mesh");
        const IndexRange range = gl_mesh.part(state.range);
        const std::size_t triangles = range.count / 3;
        if (instances.empty() || triangles == 0) return;
        prepare(state, built_in_);
        gl_mesh.draw(instances, range);
        stats_.draw_calls += 1;
        stats_.triangles += triangles * instances.size();
    }

    Image read_pixels(const IRenderTarget* target) override {
        device_->activate();
        Image image = surface_of(target)->read();
        for (Color& pixel : image.pixels()) {
            // Nothing shows through a window.
            pixel = target != nullptr ? unpremultiplied(pixel) : Color{pixel.r, pixel.g, pixel.b, 255};
        }
        return image;
    }

    RenderStats stats() const override { return stats_; }

    void copy_to_window() override {
        device_->activate();
        const Surface& picture = window_ ? *window_ : *surface_of(nullptr);
        const glm::ivec2 from = picture.area().size;
        const glm::ivec2 to = device_->context->drawable_size();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.object().name());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glDisable(GL_SCISSOR_TEST);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glBlitFramebuffer(0, 0, from.x, from.y, 0, to.y, to.x, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

private:
    const std::shared_ptr<const Surface>& surface_of(const IRenderTarget* target) {
        if (target != nullptr) return own<GlTarget>(*target, *device_, "render target").surface();
        if (const glm::ivec2 wanted = size(); !window_ || window_->area().size != wanted) {
            window_ = std::make_shared<const Surface>(device_, wanted, TextureOptions{});
        }
        return window_;
    }

    /// Sets everything for each draw, so that making or reading a resource in the middle of a pass disturbs nothing.
    void prepare(const DrawState& state, const GlShader& built_in) {
        if (!viewport_) begin_pass({});
        const auto surface = pass_surface_.lock();
        if (!surface) throw Error("renderer: the target of this pass has gone; begin another pass");
        device_->activate();

        const GlShader& shader = state.shader != nullptr ? own<GlShader>(*state.shader, *device_, "shader") : built_in;
        for (std::size_t unit = 0; unit < state.textures.size(); ++unit) {
            const ITexture* texture = state.textures[unit];
            if (texture == &surface->color() || texture == &surface->depth()) {
                throw Error("renderer: a target cannot be drawn into itself; use a second target");
            }
            if (!shader.reads(unit)) continue;
            const GlTexture& bound = texture != nullptr ? own<GlTexture>(*texture, *device_, "texture") : white_;
            if (shader.compares(unit) && bound.format() != GlTexture::Format::depth_stencil) {
                throw Error(fmt::format("{}: u_texture{} is a sampler2DShadow, so it needs a target's depth()",
                                        shader.name(), unit));
            }
            bound.bind(unit);
            glBindSampler(static_cast<GLuint>(unit), shader.compares(unit) ? comparing_.name() : 0);
        }
        shader.use(state);
        surface->bind_for_drawing();
        const glm::ivec2 extent = glm::max(viewport_->size, glm::ivec2(0));
        glViewport(viewport_->position.x, viewport_->position.y, extent.x, extent.y);
        set_pipeline(state, surface->area());
    }

    std::shared_ptr<Device> device_;
    GlTexture white_;
    GlShader built_in_;
    GlShader for_sprites_;
    SpriteBatch batch_;
    Object comparing_; ///< How a `sampler2DShadow` reads.
    std::shared_ptr<const Surface> window_;
    std::weak_ptr<const Surface> pass_surface_;
    std::optional<IntRect> viewport_; ///< Empty before the first pass.
    RenderStats stats_;
};

} // namespace

std::unique_ptr<IWindowRenderer> create_renderer(std::shared_ptr<IContext> context) {
    auto device = std::make_shared<Device>();
    device->context = std::move(context);
    device->activate();
    const int version = epoxy_gl_version();
    const bool desktop = epoxy_is_desktop_gl();
    if (version < (desktop ? 33 : 30)) {
        throw Error(fmt::format("renderer: the driver has OpenGL {}{}.{}, but OpenGL 3.3 or OpenGL ES 3.0 is needed",
                                desktop ? "" : "ES ", version / 10, version % 10));
    }
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &device->max_texture_side);
    device->hdr_targets = desktop || version >= 32 || epoxy_has_gl_extension("GL_EXT_color_buffer_float");
    glDisable(GL_DITHER);
    return std::make_unique<GlRenderer>(std::move(device));
}

} // namespace septet::opengl
