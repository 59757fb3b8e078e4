#include "arena_renderer.hpp"

#include <septet/engine/platform/arena.hpp>

#include <atomic>

namespace septet::rollback {
namespace {

using detail::OutsidePtr;

// A handle that has been updated keeps those contents, and a number for them. After a restore the resource may hold
// contents with another number, and is then filled again. 0 stands for those that it was made with.
std::uint64_t next_contents() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

class TextureHandle final : public ITexture {
public:
    TextureHandle(IRenderer& renderer, const Image& image, const TextureOptions& options)
        : renderer_(renderer), size_(image.size()) {
        const auto make = [&] {
            return std::make_shared<Real>(Real{renderer.create_texture(image, options), image, options});
        };
        real_ = OutsidePtr<Real>::from(make, target_bytes(size_));
    }

    glm::ivec2 size() const override { return size_; }

    void update(const Image& image, glm::ivec2 at) override {
        real();
        change([&](ITexture& texture) { texture.update(image, at); });
        if (!image_) image_ = real_->first;
        for (int y = 0; y < image.size().y && !floats_; ++y) {
            for (int x = 0; x < image.size().x; ++x) image_->at(at + glm::ivec2(x, y)) = image.at({x, y});
        }
    }

    void assign(const FloatImage& image) override {
        change([&](ITexture& texture) { texture.assign(image); });
        floats_ = image;
    }

    const ITexture& real() const {
        if (real_->contents != contents_) {
            const auto outside = ArenaScope::outside();
            if (!floats_) real_->texture = renderer_.create_texture(image_ ? *image_ : real_->first, real_->options);
            if (floats_) real_->texture->assign(*floats_);
            real_->contents = contents_;
        }
        return *real_->texture;
    }

private:
    struct Real {
        std::unique_ptr<ITexture> texture;
        Image first;
        TextureOptions options;
        std::uint64_t contents = 0;
    };

    template <class Change> void change(const Change& apply) {
        const auto outside = ArenaScope::outside();
        apply(*real_->texture);
        real_->contents = contents_ = next_contents();
        size_ = real_->texture->size();
    }

    IRenderer& renderer_;
    OutsidePtr<Real> real_;
    glm::ivec2 size_;
    std::optional<Image> image_;
    std::optional<FloatImage> floats_;
    std::uint64_t contents_ = 0;
};

class MeshHandle final : public IMesh {
public:
    MeshHandle(IRenderer& renderer, const MeshData& data)
        : renderer_(renderer),
          real_(OutsidePtr<Real>::from([&] { return std::make_shared<Real>(Real{renderer.create_mesh(data)}); },
                                       data.vertices.size() * sizeof(MeshVertex))) {}

    void update(const MeshData& data) override {
        fill(data, next_contents());
        contents_ = real_->contents;
        data_ = data;
    }

    const IMesh& real() const {
        if (contents_ == 0) return *real_->first;
        if (real_->contents != contents_) fill(data_, contents_);
        return *real_->updated;
    }

private:
    struct Real {
        std::unique_ptr<IMesh> first;
        std::unique_ptr<IMesh> updated{};
        std::uint64_t contents = 0;
    };

    void fill(const MeshData& data, std::uint64_t contents) const {
        const auto outside = ArenaScope::outside();
        if (!real_->updated) real_->updated = renderer_.create_mesh({});
        real_->updated->update(data);
        real_->contents = contents;
    }

    IRenderer& renderer_;
    OutsidePtr<Real> real_;
    MeshData data_;
    std::uint64_t contents_ = 0;
};

class TargetHandle final : public IRenderTarget {
public:
    TargetHandle(IRenderer& renderer, glm::ivec2 size, const TextureOptions& options)
        : real_(OutsidePtr<IRenderTarget>::from([&] { return renderer.create_target(size, options); },
                                                target_bytes(size))) {}

    const ITexture& color() const override { return real_->color(); }
    const ITexture& depth() const override { return real_->depth(); }
    IRenderTarget& real() const { return *real_; }

private:
    OutsidePtr<IRenderTarget> real_;
};

class ShaderHandle final : public IShader {
public:
    ShaderHandle(IRenderer& renderer, const ShaderSource& source)
        : real_(OutsidePtr<IShader>::from([&] { return renderer.create_shader(source); })) {}

    const IShader& real() const { return *real_; }

private:
    OutsidePtr<IShader> real_;
};

template <class Handle, class Resource> Resource* unwrap(Resource* resource) {
    const bool is_handle = resource != nullptr && detail::arena_of(resource) != nullptr;
    return is_handle ? &static_cast<const Handle*>(resource)->real() : resource;
}

DrawState unwrap(DrawState state) {
    for (const ITexture*& texture : state.textures) texture = unwrap<TextureHandle>(texture);
    state.shader = unwrap<ShaderHandle>(state.shader);
    return state;
}

class ArenaRenderer final : public IRenderer {
public:
    explicit ArenaRenderer(std::shared_ptr<IRenderer> real) : real_(std::move(real)) {}

    glm::ivec2 size() const override { return real_->size(); }
    int max_texture_side() const override { return real_->max_texture_side(); }
    bool has_hdr_targets() const override { return real_->has_hdr_targets(); }
    RenderStats stats() const override { return real_->stats(); }

    std::unique_ptr<ITexture> create_texture(const Image& image, const TextureOptions& options) override {
        if (detail::current_arena() == nullptr) return real_->create_texture(image, options);
        return std::make_unique<TextureHandle>(*real_, image, options);
    }
    std::unique_ptr<IRenderTarget> create_target(glm::ivec2 size, const TextureOptions& options) override {
        if (detail::current_arena() == nullptr) return real_->create_target(size, options);
        return std::make_unique<TargetHandle>(*real_, size, options);
    }
    std::unique_ptr<IShader> create_shader(const ShaderSource& source) override {
        if (detail::current_arena() == nullptr) return real_->create_shader(source);
        return std::make_unique<ShaderHandle>(*real_, source);
    }
    std::unique_ptr<IMesh> create_mesh(const MeshData& data) override {
        if (detail::current_arena() == nullptr) return real_->create_mesh(data);
        return std::make_unique<MeshHandle>(*real_, data);
    }

    void begin_pass(const RenderPass& pass) override {
        const auto outside = ArenaScope::outside();
        RenderPass own = pass;
        own.target = unwrap<TargetHandle>(pass.target);
        real_->begin_pass(own);
    }
    void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& state) override {
        const auto outside = ArenaScope::outside();
        real_->draw_sprites(sprites, unwrap(state));
    }
    void draw_mesh(const IMesh& mesh, std::span<const MeshInstance> instances, const DrawState& state) override {
        const auto outside = ArenaScope::outside();
        real_->draw_mesh(*unwrap<MeshHandle>(&mesh), instances, unwrap(state));
    }
    Image read_pixels(const IRenderTarget* target) override {
        const Image pixels = [&] {
            const auto outside = ArenaScope::outside();
            return real_->read_pixels(unwrap<TargetHandle>(target));
        }();
        return {pixels}; // NOLINT(performance-no-automatic-move): a copy, where the caller allocates
    }

private:
    std::shared_ptr<IRenderer> real_;
};

} // namespace

std::shared_ptr<IRenderer> wrap_renderer(std::shared_ptr<IRenderer> renderer) {
    return std::make_shared<ArenaRenderer>(std::move(renderer));
}

} // namespace septet::rollback
