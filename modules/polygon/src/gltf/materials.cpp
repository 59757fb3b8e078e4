#include "gltf/readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace septet::polygon::gltf {
namespace {

/// Over all the images that are read.
constexpr std::size_t max_model_pixels = std::size_t{1} << 27U;
/// Keeps emissive light finite.
constexpr float max_emission = 1e30F;

/// A null value if there is none.
const tinygltf::Value& member_of(const tinygltf::Value& object, const std::string& key) {
    static const tinygltf::Value none;
    return object.Has(key) ? object.Get(key) : none;
}

tinygltf::Value extension_of(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? tinygltf::Value() : found->second;
}

float number_or(const tinygltf::Value& value, float otherwise) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : otherwise;
}

int whole_or(const tinygltf::Value& value, int otherwise) {
    return value.IsNumber() ? value.GetNumberAsInt() : otherwise;
}

template <glm::length_t N> glm::vec<N, float> vector_or(const tinygltf::Value& list, glm::vec<N, float> vector) {
    for (int i = 0; i < N && list.ArrayLen() == std::size_t{N}; ++i) vector[i] = number_or(list.Get(i), 0);
    return vector;
}

/// A material's use of a texture.
struct TextureUse {
    int texture = -1;
    int set = 0;
    tinygltf::Value transform{};
};

TextureUse use_of(const tinygltf::TextureInfo& info) {
    return {info.index, info.texCoord, extension_of(info.extensions, "KHR_texture_transform")};
}

Mapping mapping_of(const TextureUse& use) {
    const glm::vec2 scale = vector_or(member_of(use.transform, "scale"), glm::vec2(1));
    const float angle = number_or(member_of(use.transform, "rotation"), 0);
    return {whole_or(member_of(use.transform, "texCoord"), use.set),
            {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
             glm::vec2(std::sin(angle), std::cos(angle)) * scale.y,
             vector_or(member_of(use.transform, "offset"), glm::vec2(0))}};
}

TextureOptions options_of(const tinygltf::Sampler& sampler) {
    TextureOptions options = Model::Texture().options;
    if (sampler.minFilter == TINYGLTF_TEXTURE_FILTER_LINEAR) options.filter = TextureFilter::linear;
    if (sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST) options.filter = TextureFilter::nearest;
    // The engine has one wrap for both axes. An axis that is clamped seldom leaves the picture, so the other decides.
    const int wrap = sampler.wrapS == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE ? sampler.wrapT : sampler.wrapS;
    if (wrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) options.wrap = TextureWrap::clamp;
    if (wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) options.wrap = TextureWrap::mirror;
    return options;
}

/// Decodes only the images that materials use, each once.
class MaterialReader {
public:
    MaterialReader(const Document& document, Model& model) : document_(document), model_(model) {}

    Mapping add(const tinygltf::Material& source) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        const std::vector<double>& base = pbr.baseColorFactor;
        glm::vec4 color = base.size() == 4 ? glm::vec4(base[0], base[1], base[2], base[3]) : glm::vec4(1);
        TextureUse use = use_of(pbr.baseColorTexture);
        glm::vec2 finish = glm::vec2(pbr.metallicFactor, pbr.roughnessFactor);
        finish *= average_finish(pbr.metallicRoughnessTexture.index);

        if (const auto gloss = extension_of(source.extensions, "KHR_materials_pbrSpecularGlossiness");
            gloss.IsObject()) {
            const tinygltf::Value& diffuse = member_of(gloss, "diffuseTexture");
            color = vector_or(member_of(gloss, "diffuseFactor"), glm::vec4(1));
            use = {whole_or(member_of(diffuse, "index"), -1), whole_or(member_of(diffuse, "texCoord"), 0),
                   member_of(member_of(diffuse, "extensions"), "KHR_texture_transform")};
            finish = {0, 1};
        }
        const std::vector<double>& glow = source.emissiveFactor;
        const float strength = number_or(
            member_of(extension_of(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), 1);

        Model::Material material{.name = source.name, .color = from_linear(color), .texture = texture(use.texture)};
        material.unlit = source.extensions.contains("KHR_materials_unlit");
        if (glow.size() == 3 && !material.unlit) { // an unlit one's is for viewers that lack the extension
            const glm::vec3 light = glm::clamp(glm::vec3(glow[0], glow[1], glow[2]) * strength, 0.0F, max_emission);
            material.emissive_strength = std::max({light.r, light.g, light.b, 1.0F});
            material.emissive = from_linear({light / material.emissive_strength, 1});
            material.emissive_texture = texture(source.emissiveTexture.index);
        }
        material.metallic = std::clamp(finish.x, 0.0F, 1.0F);
        material.roughness = std::clamp(finish.y, 0.0F, 1.0F);
        if (source.alphaMode == "MASK") material.alpha = Model::Alpha::mask;
        if (source.alphaMode == "BLEND") material.alpha = Model::Alpha::blend;
        material.alpha_cutoff = static_cast<float>(source.alphaCutoff);
        material.double_sided = source.doubleSided;
        model_.materials.push_back(std::move(material));
        return mapping_of(use.texture >= 0 ? use : use_of(source.emissiveTexture));
    }

private:
    std::optional<std::size_t> image_of(int texture) const {
        return texture < 0 ? std::nullopt : given(item(document_.source().textures, texture).source);
    }

    Image decode(std::size_t index) {
        Image image = document_.image(index);
        pixels_ += image.pixels().size();
        if (pixels_ > max_model_pixels) throw Error(fmt::format("its images pass {} pixels in all", max_model_pixels));
        return image;
    }

    std::optional<std::size_t> texture(int index) {
        const std::optional<std::size_t> source = image_of(index);
        if (!source) return std::nullopt;
        const auto [image, new_image] = images_.try_emplace(*source, model_.images.size());
        if (new_image) model_.images.push_back(decode(*source));
        const auto [made, new_texture] = textures_.try_emplace(index, model_.textures.size());
        if (new_texture) {
            model_.textures.push_back({.image = image->second});
            const int sampler = item(document_.source().textures, index).sampler;
            if (sampler >= 0) model_.textures.back().options = options_of(item(document_.source().samplers, sampler));
        }
        return made->second;
    }

    /// Metallic and roughness. Their factors are mostly left at one where a texture holds the real values.
    glm::vec2 average_finish(int texture) {
        const std::optional<std::size_t> source = image_of(texture);
        if (!source) return glm::vec2(1);
        const auto [finish, added] = finishes_.try_emplace(*source);
        if (added) {
            const Image image = decode(*source);
            glm::vec<2, double> sum{};
            for (const Color pixel : image.pixels()) sum += glm::vec<2, double>(pixel.b, pixel.g);
            finish->second = sum / std::max(255.0 * static_cast<double>(image.pixels().size()), 1.0);
        }
        return finish->second;
    }

    const Document& document_;
    Model& model_;
    std::map<std::size_t, std::size_t> images_;
    std::map<int, std::size_t> textures_;
    std::map<std::size_t, glm::vec2> finishes_;
    std::size_t pixels_ = 0;
};

} // namespace

std::vector<Mapping> read_materials(const Document& document, Model& model) {
    MaterialReader reader(document, model);
    std::vector<Mapping> mappings;
    mappings.reserve(document.source().materials.size() + 1);
    for (const tinygltf::Material& material : document.source().materials) mappings.push_back(reader.add(material));
    model.materials.emplace_back();
    mappings.emplace_back();
    return mappings;
}

} // namespace septet::polygon::gltf
