#pragma once

#include "gltf/accessors.hpp"

#include <glm/ext/matrix_float3x2.hpp>

// The steps from a document to a model, in the order in which they run. Each throws `place: cause`.
namespace septet::polygon::gltf {

/// Which texture coordinates a material uses, and how it moves them.
struct Mapping {
    std::size_t set = 0;
    glm::mat3x2 transform{1};

    bool operator==(const Mapping&) const = default;
};

/// Those of a material's textures, for a mesh's two sets of coordinates.
struct Mappings {
    std::optional<Mapping> first{};
    std::optional<Mapping> second{};
};

/// glTF's colours are linear, and the engine's sRGB.
Color from_linear(glm::vec4 channels);

/// Also adds a last material, for parts that name none. Gives the mappings of each.
std::vector<Mappings> read_materials(const Document& document, Model& model);
void read_meshes(const Document& document, Accessors& accessors, std::span<const Mappings> mappings, Model& model);
void read_lights_and_cameras(const Document& document, Model& model);
/// With their skins. Gives the place in `model.nodes` of each of the file's nodes.
std::vector<std::size_t> read_nodes(const Document& document, Accessors& accessors, Model& model);
void read_clips(const Document& document, Accessors& accessors, std::span<const std::size_t> node_places, Model& model);

} // namespace septet::polygon::gltf
