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

/// `use` is a material's use of a texture.
Mapping mapping_of(const Field& use) {
    const Field transform = use["extensions"]["KHR_texture_transform"];
    const glm::vec2 scale = transform["scale"].vector_or(glm::vec2(1));
    const float angle = transform["rotation"].number_or(0);
    return {transform["texCoord"].whole_or(use["texCoord"].whole_or(0)),
            {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
             glm::vec2(std::sin(angle), std::cos(angle)) * scale.y, transform["offset"].vector_or(glm::vec2(0))}};
}

TextureOptions options_of(const Field& sampler) {
    constexpr std::size_t nearest = 9728;
    constexpr std::size_t linear = 9729;
    constexpr std::size_t clamp_to_edge = 33071;
    constexpr std::size_t mirrored_repeat = 33648;
    TextureOptions options = Model::Texture().options;
    if (sampler["minFilter"].whole_or(0) == linear) options.filter = TextureFilter::linear;
    if (sampler["magFilter"].whole_or(0) == nearest) options.filter = TextureFilter::nearest;
    const auto wrap_of = [&](const char* axis) {
        const std::size_t wrap = sampler[axis].whole_or(0);
        if (wrap == clamp_to_edge) return TextureWrap::clamp;
        return wrap == mirrored_repeat ? TextureWrap::mirror : TextureWrap::repeat;
    };
    options.wrap = wrap_of("wrapS");
    options.wrap_y = wrap_of("wrapT");
    return options;
}

/// Decodes only the images that materials use, each once.
class MaterialReader {
public:
    MaterialReader(const Document& document, Model& model) : document_(document), model_(model) {}

    Mappings add(const Field& source) {
        mappings_ = {};
        const Field extensions = source["extensions"];
        const Field pbr = source["pbrMetallicRoughness"];
        const Field gloss = extensions["KHR_materials_pbrSpecularGlossiness"];
        const Field color = gloss ? gloss["diffuseFactor"] : pbr["baseColorFactor"];
        const Field base = gloss ? gloss["diffuseTexture"] : pbr["baseColorTexture"];
        Model::Material material{.name = source["name"].text_or(""),
                                 .color = from_linear(color.vector_or(glm::vec4(1))),
                                 .texture = texture(base),
                                 .alpha_cutoff = source["alphaCutoff"].number_or(0.5F),
                                 .double_sided = source["doubleSided"].flag(),
                                 .unlit = static_cast<bool>(extensions["KHR_materials_unlit"])};
        if (!gloss) {
            material.metallic_roughness_texture = texture(pbr["metallicRoughnessTexture"]);
            material.metallic = std::clamp(pbr["metallicFactor"].number_or(1), 0.0F, 1.0F);
            material.roughness = std::clamp(pbr["roughnessFactor"].number_or(1), 0.0F, 1.0F);
        }
        if (!material.unlit) { // an unlit material's emission is for viewers that lack the extension
            const float strength = extensions["KHR_materials_emissive_strength"]["emissiveStrength"].number_or(1);
            const glm::vec3 light =
                glm::clamp(source["emissiveFactor"].vector_or(glm::vec3(0)) * strength, 0.0F, max_emission);
            material.emissive_strength = std::max({light.r, light.g, light.b, 1.0F});
            material.emissive = from_linear({light / material.emissive_strength, 1});
            material.emissive_texture = texture(source["emissiveTexture"]);
            material.normal_texture = texture(source["normalTexture"]);
            material.normal_strength = source["normalTexture"]["scale"].number_or(1);
            material.occlusion_texture = texture(source["occlusionTexture"]);
            material.occlusion_strength = std::clamp(source["occlusionTexture"]["strength"].number_or(1), 0.0F, 1.0F);
        }
        const std::string alpha = source["alphaMode"].text_or("OPAQUE");
        if (alpha == "MASK") material.alpha = Model::Alpha::mask;
        if (alpha == "BLEND") material.alpha = Model::Alpha::blend;
        model_.materials.push_back(std::move(material));
        return mappings_;
    }

private:
    Field texture_of(const Field& use) const {
        return use ? document_.follow(use["index"].required(), "textures") : use;
    }

    Image decode(const Field& reference) {
        Image image = document_.decode_image(document_.follow(reference, "images"));
        pixels_ += image.pixels().size();
        if (pixels_ > max_model_pixels) throw Error(fmt::format("its images pass {} pixels in all", max_model_pixels));
        return image;
    }

    std::optional<std::size_t> texture(const Field& use) {
        const Field stored = texture_of(use);
        const Field source = stored["source"];
        if (!source) return std::nullopt;
        const auto [image, new_image] = images_.try_emplace(source.whole(), model_.images.size());
        if (new_image) model_.images.push_back(decode(source));
        const bool second = takes_second_uvs(mapping_of(use));
        const auto [made, new_texture] = textures_.try_emplace({use["index"].whole(), second}, model_.textures.size());
        if (new_texture)
            model_.textures.push_back(
                {image->second, options_of(document_.follow(stored["sampler"], "samplers")), second});
        return made->second;
    }

    /// A third mapping gets the one of the two that has its set of coordinates.
    bool takes_second_uvs(const Mapping& wanted) {
        if (!mappings_.first) mappings_.first = wanted;
        if (wanted == *mappings_.first) return false;
        if (!mappings_.second) mappings_.second = wanted;
        return wanted == *mappings_.second || wanted.set != mappings_.first->set;
    }

    const Document& document_;
    Model& model_;
    Mappings mappings_; ///< Of the material that is being read.
    std::map<std::size_t, std::size_t> images_;
    std::map<std::pair<std::size_t, bool>, std::size_t> textures_;
    std::size_t pixels_ = 0;
};

} // namespace

Color from_linear(glm::vec4 channels) {
    for (int i = 0; i < 3; ++i) {
        const float light = std::clamp(channels[i], 0.0F, 1.0F);
        channels[i] = light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
    }
    return Color::from_floats(channels);
}

std::vector<Mappings> read_materials(const Document& document, Model& model) {
    MaterialReader reader(document, model);
    std::vector<Mappings> mappings;
    for (const Field& material : document["materials"].items()) mappings.push_back(reader.add(material));
    model.materials.emplace_back();
    mappings.emplace_back();
    return mappings;
}

} // namespace septet::polygon::gltf
