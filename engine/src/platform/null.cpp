#include <septet/engine/platform/null.hpp>

namespace septet {
namespace {

class NullTexture final : public ITexture {
public:
    explicit NullTexture(glm::ivec2 size) : size_(size) {}
    glm::ivec2 size() const override { return size_; }
    void update(const Image& /*image*/, glm::ivec2 /*at*/) override {}
    void assign(const FloatImage& image) override { size_ = image.size; }

private:
    glm::ivec2 size_;
};

class NullTarget final : public IRenderTarget {
public:
    explicit NullTarget(glm::ivec2 size) : texture_(size) {}
    const ITexture& color() const override { return texture_; }
    const ITexture& depth() const override { return texture_; }

private:
    NullTexture texture_;
};

struct NullMesh final : IMesh {
    void update(const MeshData& data) override {
        corners = data.indices.empty() ? data.vertices.size() : data.indices.size();
    }
    std::size_t corners = 0;
};

} // namespace

std::unique_ptr<ITexture> NullRenderer::create_texture(const Image& image, const TextureOptions& /*options*/) {
    return std::make_unique<NullTexture>(image.size());
}

std::unique_ptr<IRenderTarget> NullRenderer::create_target(glm::ivec2 size, const TextureOptions& /*options*/) {
    return std::make_unique<NullTarget>(size);
}

std::unique_ptr<IShader> NullRenderer::create_shader(const ShaderSource& /*source*/) {
    return std::make_unique<IShader>();
}

std::unique_ptr<IMesh> NullRenderer::create_mesh(const MeshData& data) {
    auto mesh = std::make_unique<NullMesh>();
    mesh->update(data);
    return mesh;
}

void NullRenderer::draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& /*state*/) {
    ++stats_.draw_calls;
    stats_.sprites += sprites.size();
    stats_.triangles += 2 * sprites.size();
}

void NullRenderer::draw_mesh(const IMesh& mesh, std::span<const MeshInstance> instances, const DrawState& state) {
    ++stats_.draw_calls;
    if (const auto* own = dynamic_cast<const NullMesh*>(&mesh)) {
        stats_.triangles += (state.range ? state.range->count : own->corners) / 3 * instances.size();
    }
}

Image NullRenderer::read_pixels(const IRenderTarget* target) {
    return Image(target == nullptr ? size_ : target->color().size());
}

} // namespace septet
