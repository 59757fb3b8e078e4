#include "draw/finish.hpp"

#include "draw/surface_shader.hpp"

#include <glm/vector_relational.hpp>

namespace septet::polygon {
namespace {

unsigned alpha_features(Model::Alpha alpha) {
    if (alpha == Model::Alpha::opaque) return 0;
    return alpha == Model::Alpha::mask ? feature::cut_out : feature::blended;
}

void lay_textures_over(Finish& finish, const Material& material, const SurfaceTextures& given) {
    if (given.color) finish.textures.color = given.color;
    if (given.normal) {
        finish.textures.normal = given.normal;
        finish.normal_strength = 1;
        finish.second_uvs.y = false;
    }
    if (given.metallic_roughness) {
        finish.textures.metallic_roughness = given.metallic_roughness;
        finish.roughness = 1;
        finish.second_uvs.z = false;
    } else {
        finish.textured_channels = {!material.roughness, !material.metallic};
    }
    if (given.occlusion) {
        finish.textures.occlusion = given.occlusion;
        finish.occlusion_strength = 1;
        finish.second_uvs.w = false;
    }
}

void lay_material_over(Finish& finish, const Material& material) {
    if (material.emissive) {
        finish.emissive = *material.emissive;
        finish.emissive_strength = 1;
        finish.textures.emissive = nullptr;
    }
    finish.emissive_strength *= material.emissive_strength;
    finish.normal_strength *= material.normal_strength;
    finish.roughness = material.roughness.value_or(finish.roughness);
    finish.metallic = material.metallic.value_or(finish.metallic);
    finish.shader = material.shader.get();
    if (finish.shader && !material.uniforms.empty()) finish.uniforms.values = &material.uniforms;
    if (material.double_sided) finish.cull = Cull::none;
    if (material.alpha) {
        finish.features = (finish.features & ~(feature::cut_out | feature::blended)) | alpha_features(*material.alpha);
    }
    if (material.unlit) finish.features |= feature::unlit;
    if (material.glows) finish.features |= feature::glows | feature::blended;
    if (material.tile > 0) {
        finish.features |= feature::tiled;
        finish.tile = material.tile;
    }
}

} // namespace

Finish finish_of(const Model& model, const Model::Material& own, const SurfaceTextures& textures,
                 const Material* material, const SurfaceTextures& given) {
    const auto second = [&](std::optional<std::size_t> index) { return index && model.textures[*index].second_uvs; };
    Finish finish{.textures = textures,
                  .color = own.color,
                  .emissive = own.emissive,
                  .emissive_strength = own.emissive_strength,
                  .roughness = own.roughness,
                  .metallic = own.metallic,
                  .cutoff = own.alpha_cutoff,
                  .normal_strength = own.normal_strength,
                  .occlusion_strength = own.occlusion_strength,
                  .second_uvs = {second(own.emissive_texture), second(own.normal_texture),
                                 second(own.metallic_roughness_texture), second(own.occlusion_texture)},
                  .features = alpha_features(own.alpha) | (own.unlit ? feature::unlit : 0),
                  .cull = own.double_sided ? Cull::none : Cull::back};
    if (material) {
        lay_textures_over(finish, *material, given);
        lay_material_over(finish, *material);
    }
    if (finish.textures.color) finish.features |= feature::textured;
    if (finish.textures.emissive) finish.features |= feature::emissive_texture;
    if (finish.textures.normal) finish.features |= feature::normal_texture;
    if (finish.textures.metallic_roughness) finish.features |= feature::roughness_texture;
    if (finish.textures.occlusion) finish.features |= feature::occlusion_texture;
    if (glm::any(finish.second_uvs)) finish.features |= feature::second_uvs;
    return finish;
}

} // namespace septet::polygon
