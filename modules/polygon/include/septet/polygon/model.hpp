#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/platform/render_resources.hpp>

#include <glm/ext/quaternion_float.hpp>

#include <limits>
#include <optional>

namespace septet::polygon {

/// A box with its sides along the axes, in metres. It starts empty.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::vec3 center() const { return empty() ? glm::vec3(0) : (min + max) * 0.5F; }
    glm::vec3 size() const { return empty() ? glm::vec3(0) : max - min; }
    void add(glm::vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    /// The smallest box round this one, once it is moved by `matrix`.
    Bounds transformed(const glm::mat4& matrix) const;
};

/// Where a node is within its parent: scaled, then turned, then moved.
struct Transform {
    glm::vec3 translation{};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// A mirroring becomes a scale below zero along x, and a shear is lost.
    static Transform of(const glm::dmat4& matrix);
    glm::mat4 matrix() const;
};

/// A 3D model, as an asset: `scene.assets().load<polygon::Model>("knight.glb")`. It is in metres, with y up and its
/// front towards +z. Its pieces refer to each other by index, and in one from `load` or `from_mesh` every index is in
/// range and every number finite.
struct Model {
    static constexpr bool copyable_asset = true;
    static constexpr std::size_t max_nodes = 65536;
    static constexpr std::size_t max_clips = 1024;
    static constexpr std::size_t max_joints = 1024;        ///< In one skin.
    static constexpr std::size_t max_morph_targets = 256;  ///< Of one mesh.
    static constexpr std::size_t max_vertices = 4'000'000; ///< Stored, and also shown.

    struct Texture {
        std::size_t image = 0;
        TextureOptions options{TextureFilter::mipmapped, TextureWrap::repeat};
        bool second_uvs = false; ///< It is laid on by `MeshData::second_uvs`. A base colour's never is.
    };

    enum class Alpha : std::uint8_t {
        opaque, ///< Alpha is ignored.
        mask,   ///< Nothing is drawn where alpha is below `alpha_cutoff`, and the rest is opaque.
        blend,
    };

    /// A surface's colour is `color` times its texture times its vertices' colours. All three are sRGB.
    struct Material {
        std::string name{};
        Color color{};
        std::optional<std::size_t> texture{};
        Color emissive = colors::black; ///< Light of its own, times `emissive_texture`.
        std::optional<std::size_t> emissive_texture{};
        float metallic = 0;
        float roughness = 1;
        Alpha alpha = Alpha::opaque;
        float alpha_cutoff = 0.5F;
        bool double_sided = false;
        bool unlit = false;
        /// Multiplies the emissive light. Without HDR, what passes full brightness is dimmed to it, and keeps its hue.
        float emissive_strength = 1;
        /// Its green multiplies `roughness`, and its blue `metallic`.
        std::optional<std::size_t> metallic_roughness_texture{};
        std::optional<std::size_t> normal_texture{}; ///< In tangent space, with green upwards.
        float normal_strength = 1;
        std::optional<std::size_t> occlusion_texture{}; ///< Its red is the share of ambient light that arrives.
        float occlusion_strength = 1;
    };

    /// What a morph target adds to each vertex at weight one. Either list may be empty.
    struct MorphTarget {
        std::vector<glm::vec3> positions{};
        std::vector<glm::vec3> normals{};
    };

    /// Triangles of one material. `data` always has indices and normals, and a `skin` if a node with a skin shows it.
    struct Part {
        MeshData data{};
        std::size_t material = 0;
        std::vector<MorphTarget> targets{}; ///< As many as the mesh has `weights`.
        Bounds bounds{};                    ///< Of `data`, with no skin and no morph.
    };

    struct Mesh {
        std::string name{};
        std::vector<Part> parts{};
        std::vector<float> weights{}; ///< Of its morph targets, at rest.
    };

    struct Skin {
        std::vector<std::size_t> joints{};     ///< Nodes. A vertex's joints count along this list.
        std::vector<glm::mat4> inverse_bind{}; ///< For each joint, from the mesh to the joint.
    };

    enum class LightKind : std::uint8_t { sun, point, spot };

    /// It shines along its node's -z. Its numbers are in the terms of `Sun`, `PointLight` and `SpotLight`, and make it
    /// about as bright as in Blender. Give the last two `inverse_square` too, and it is as bright at every distance.
    struct Light {
        LightKind kind = LightKind::point;
        Color color{};
        float intensity = 1;
        float range = 0;       ///< In metres; zero for a sun.
        float inner_angle = 0; ///< A spot's, from its axis, in radians.
        float outer_angle = 0;
    };

    /// It looks along its node's -z, with y up.
    struct Camera {
        float fov = 0.9F; ///< From the top of the picture to the bottom, in radians.
        float near = 0.1F;
        float far = 300;
        std::optional<float> ortho_height{}; ///< With no perspective: the metres that the picture is high.
    };

    struct Node {
        std::string name{};
        std::optional<std::size_t> parent{}; ///< Always earlier in `nodes`.
        Transform transform{};               ///< At rest.
        std::optional<std::size_t> mesh{};
        /// With a skin, the joints alone place the mesh, and this node's own matrix does not count.
        std::optional<std::size_t> skin{};
        std::vector<float> weights{}; ///< Of its mesh's morph targets, at rest.
        /// Its custom properties, or null. A node outside the file's scene has none, and no mesh, light or camera.
        Value extras{};
        std::optional<std::size_t> light{};
        std::optional<std::size_t> camera{};
    };

    enum class Property : std::uint8_t { translation, rotation, scale, weights };
    enum class Interpolation : std::uint8_t { step, linear, cubic };

    /// The keys of one property of one node.
    struct Channel {
        std::size_t node = 0;
        Property property = Property::translation;
        Interpolation interpolation = Interpolation::linear;
        std::vector<float> times{}; ///< In seconds, never falling; at least one.
        /// For each key 3 numbers, 4 for a rotation (x, y, z, w), or one for each morph target. A cubic key has three
        /// such groups: the tangent in, the value and the tangent out.
        std::vector<float> values{};
    };

    struct Clip {
        std::string name{}; ///< Never empty, and unlike any other clip's.
        float seconds = 0;
        std::vector<Channel> channels{};
    };

    std::vector<Node> nodes{};
    std::vector<Mesh> meshes{};
    std::vector<Material> materials{};
    std::vector<Texture> textures{};
    std::vector<Image> images{};
    std::vector<Skin> skins{};
    std::vector<Clip> clips{};
    Bounds bounds{};          ///< At rest.
    Bounds animated_bounds{}; ///< Round it at rest and all through every clip, with some room to spare: for culling.
    std::string file{};       ///< The path that it was loaded from, if any.
    Value extras{};           ///< The custom properties of the file's scene, or null.
    std::vector<Light> lights{};
    std::vector<Camera> cameras{};

    /// From a glTF 2.0 file, `.gltf` or `.glb`, and the files that it names. Throws `path: place: cause`.
    static Model load(Assets& assets, const std::string& path);
    /// One node that shows `mesh` in a white material. Indices and zero normals are filled in. Throws if an index is
    /// out of range or a triangle is not whole.
    static Model from_mesh(MeshData mesh);

    /// Null if there is none. Letter case counts only between clips that differ in nothing else.
    const Clip* find_clip(std::string_view name) const;
    /// Throws if there is none, naming the clips that there are.
    const Clip& clip(std::string_view name) const;
    /// The first of that name.
    std::optional<std::size_t> find_node(std::string_view name) const;
    /// From a node to the model, at rest. It goes through the node's ancestors; for all nodes use a `Pose`.
    glm::mat4 rest_matrix(std::size_t node) const;

    /// All that it shows at rest as one mesh in the model's space, such as for a physics shape.
    MeshData triangles() const;
};

} // namespace septet::polygon
