#include "draw/uploads.hpp"

#include "draw/linear_light.hpp"
#include "model/measure.hpp"

namespace septet::polygon {
namespace {

constexpr std::uint64_t pictures_kept_unused = 1800;

} // namespace

UploadedModel::UploadedModel(IRenderer& renderer, const Model& model) : rest_(model), textures_(model.textures.size()) {
    const auto texture = [&](std::optional<std::size_t> index) -> const ITexture* {
        if (!index) return nullptr;
        const Model::Texture& wanted = model.textures[*index];
        if (!textures_[*index]) textures_[*index] = renderer.create_texture(model.images[wanted.image], wanted.options);
        return textures_[*index].get();
    };
    MeshData deformed;
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const Model::Node& node = model.nodes[index];
        first_piece_.push_back(pieces_.size());
        if (!node.mesh) continue;
        for (const Model::Part& part : model.meshes[*node.mesh].parts) {
            std::unique_ptr<IMesh>& mesh = meshes_[&part];
            if (!mesh) mesh = renderer.create_mesh(part.data);
            Piece& piece = pieces_.emplace_back();
            piece.node = index;
            piece.part = &part;
            piece.deforms = node.skin || !part.targets.empty();
            piece.in_place = rest_.matrix(index) == glm::mat4(1);
            const Model::Material& material = model.materials[part.material];
            piece.textures = {texture(material.texture), texture(material.emissive_texture),
                              texture(material.normal_texture), texture(material.metallic_roughness_texture),
                              texture(material.occlusion_texture)};
            piece.mesh = mesh.get();
            piece.rest_box = part.bounds;
            if (!piece.deforms) continue;
            rest_.deform(model, part, index, deformed);
            piece.at_rest = renderer.create_mesh(deformed);
            piece.rest_box = bounds_of_vertices(deformed);
        }
    }
    first_piece_.push_back(pieces_.size());
}

void Uploads::begin_picture() {
    ++picture_;
    passing_used_ = 0;
    const auto stale = [this](const auto& entry) { return picture_ - entry.second.wanted_in > pictures_kept_unused; };
    std::erase_if(models_, stale);
    std::erase_if(textures_, stale);
    std::erase_if(panoramas_, stale);
}

const UploadedModel& Uploads::model(const Model& model, const Asset<Model>& asset) {
    auto& kept = models_[&model];
    kept.wanted_in = picture_;
    if (!kept.copy) {
        kept.asset = asset;
        kept.copy = std::make_unique<UploadedModel>(renderer_, model);
    }
    return *kept.copy;
}

const ITexture& Uploads::texture(const Asset<Texture>& asset, TextureOptions options, bool bleed) {
    if (const ITexture* picture = asset->shown_on(renderer_)) return *picture;
    auto& kept = textures_[{asset.get(), options.filter, options.wrap, options.wrap_y, bleed}];
    kept.wanted_in = picture_;
    if (!kept.copy) {
        kept.asset = asset;
        kept.copy = bleed ? renderer_.create_texture(asset->image().with_colors_bled(), options)
                          : renderer_.create_texture(asset->image(), options);
    }
    return *kept.copy;
}

const ITexture& Uploads::panorama(const Asset<Texture>& asset) {
    constexpr TextureOptions options{TextureFilter::linear, TextureWrap::repeat};
    if (asset->hdr() == nullptr) return texture(asset, options, false);
    auto& kept = panoramas_[asset.get()];
    kept.wanted_in = picture_;
    if (!kept.copy) {
        FloatImage light = *asset->hdr();
        for (glm::vec4& pixel : light.pixels) pixel = glm::min(pixel, brightest_half_float);
        kept.asset = asset;
        auto copy = renderer_.create_texture(Image({1, 1}), options);
        copy->assign(light);
        kept.copy = std::move(copy);
    }
    return *kept.copy;
}

const ITexture& Uploads::dot() {
    if (dot_) return *dot_;
    constexpr int radius = 32;
    Image image(glm::ivec2(2 * radius));
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < 2 * radius; ++x) {
            const float out = glm::length((glm::vec2(x, y) + 0.5F) / float{radius} - 1.0F);
            image.at({x, y}) = colors::white.faded(1 - glm::smoothstep(0.2F, 0.98F, out));
        }
    }
    dot_ = renderer_.create_texture(image, {.filter = TextureFilter::mipmapped});
    return *dot_;
}

const IMesh& Uploads::passing(const MeshData& data) {
    if (passing_used_ == passing_.size()) {
        passing_.push_back(renderer_.create_mesh(data));
    } else {
        passing_[passing_used_]->update(data);
    }
    return *passing_[passing_used_++];
}

} // namespace septet::polygon
