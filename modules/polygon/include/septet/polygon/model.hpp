#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/platform/render_resources.hpp>

#include <glm/ext/quaternion_float.hpp>

#include <limits>
#include <optional>

namespace septet::polygon {

/// An axis-aligned bounding box, in metres. It starts empty.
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
    /// The smallest axis-aligned box round this box after it is transformed by `matrix`.
    Bounds transformed(const glm::mat4& matrix) const;
};

/// A node's transform relative to its parent: scaled, then rotated, then translated.
struct Transform {
    glm::vec3 translation{};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Decomposes a matrix. Mirroring becomes a negative scale along x, and shear is lost.
    static Transform of(const glm::dmat4& matrix);
    glm::mat4 matrix() const;
};

/// A 3D model, as an asset: `scene.assets().load<polygon::Model>("knight.glb")`. It is in metres, with y up and its
/// front towards +z. Its pieces refer to each other by index. In a model from `load` or `from_mesh`, every index is in
/// range and every number is finite.
struct Model {
    static constexpr bool copyable_asset = true;
    static constexpr std::size_t max_nodes = 65536;
    static constexpr std::size_t max_clips = 1024;
    static constexpr std::size_t max_joints = 1024;        ///< In one skin.
    static constexpr std::size_t max_morph_targets = 256;  ///< In one mesh.
    static constexpr std::size_t max_vertices = 4'000'000; ///< Limits both the vertices stored and those drawn.

    struct Texture {
        std::size_t image = 0;
        TextureOptions options{TextureFilter::mipmapped, TextureWrap::repeat};
        bool second_uvs = false; ///< Whether it is mapped by `MeshData::second_uvs`. A base colour texture never is.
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
        Color emissive = colors::black; ///< The emitted colour, multiplied by `emissive_texture`.
        std::optional<std::size_t> emissive_texture{};
        float metallic = 0;
        float roughness = 1;
        Alpha alpha = Alpha::opaque;
        float alpha_cutoff = 0.5F;
        bool double_sided = false;
        bool unlit = false;
        /// Multiplies the emissive light. Without HDR, light above full brightness is scaled down and keeps its hue.
        float emissive_strength = 1;
        /// Its green channel multiplies `roughness`, and its blue channel `metallic`.
        std::optional<std::size_t> metallic_roughness_texture{};
        std::optional<std::size_t> normal_texture{}; ///< In tangent space, with green upwards.
        float normal_strength = 1;
        std::optional<std::size_t> occlusion_texture{}; ///< Its red channel is the share of ambient light that arrives.
        float occlusion_strength = 1;
    };

    /// What a morph target adds to each vertex at weight one. Either list may be empty.
    struct MorphTarget {
        std::vector<glm::vec3> positions{};
        std::vector<glm::vec3> normals{};
    };

    /// Triangles of one material. `data` always has indices and normals. It also has a `skin` if a skinned node draws
    /// it.
    struct Part {
        MeshData data{};
        std::size_t material = 0;
        std::vector<MorphTarget> targets{}; ///< As many as the mesh has `weights`.
        Bounds bounds{};                    ///< The box round `data`, without skinning or morphing.
    };

    struct Mesh {
        std::string name{};
        std::vector<Part> parts{};
        std::vector<float> weights{}; ///< The weights of the mesh's morph targets, at rest.
    };

    struct Skin {
        std::vector<std::size_t> joints{};     ///< Indices of nodes. A vertex's joints are indices into this list.
        std::vector<glm::mat4> inverse_bind{}; ///< For each joint, the matrix from the mesh to the joint.
    };

    enum class LightKind : std::uint8_t { sun, point, spot };

    /// A light that shines along its node's -z. Its numbers are in the units of `Sun`, `PointLight` and `SpotLight`,
    /// and make it about as bright as in Blender. With `inverse_square`, a point or spot light matches at every
    /// distance.
    struct Light {
        LightKind kind = LightKind::point;
        Color color{};
        float intensity = 1;
        float range = 0;       ///< In metres; zero for a sun.
        float inner_angle = 0; ///< Of a spot light, in radians from its axis.
        float outer_angle = 0;
    };

    /// A camera that looks along its node's -z, with y up.
    struct Camera {
        float fov = 0.9F; ///< The vertical field of view, in radians.
        float near = 0.1F;
        float far = 300;
        std::optional<float> ortho_height{}; ///< For an orthographic camera, the height of the view in metres.
    };

    struct Node {
        std::string name{};
        std::optional<std::size_t> parent{}; ///< Always earlier in `nodes`.
        Transform transform{};               ///< At rest.
        std::optional<std::size_t> mesh{};
        /// With a skin, the joints alone place the mesh, and the node's own matrix is ignored.
        std::optional<std::size_t> skin{};
        std::vector<float> weights{}; ///< The weights of its mesh's morph targets, at rest.
        /// The node's custom properties, or null. A node outside the file's scene has no properties, mesh, light or
        /// camera.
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
        std::vector<float> times{}; ///< In seconds, never decreasing. There is at least one.
        /// For each key 3 numbers, 4 for a rotation (x, y, z, w), or one for each morph target. A cubic key has three
        /// such groups: the tangent in, the value and the tangent out.
        std::vector<float> values{};
    };

    struct Clip {
        std::string name{}; ///< Never empty, and unique within the model.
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
    Bounds bounds{};          ///< The box round the model at rest.
    Bounds animated_bounds{}; ///< For culling: the box round the model at rest and through every clip, plus a margin.
    std::string file{};       ///< The path that it was loaded from, if any.
    Value extras{};           ///< The custom properties of the file's scene, or null.
    std::vector<Light> lights{};
    std::vector<Camera> cameras{};

    /// Loads a glTF 2.0 file, `.gltf` or `.glb`, and the files that it names. Errors read `path: place: cause`.
    static Model load(Assets& assets, const std::string& path);
    /// A model with one node that draws `mesh` in a white material. Missing indices and zero normals are filled in.
    /// Throws if an index is out of range or a triangle is incomplete.
    static Model from_mesh(MeshData mesh);

    /// Null if there is no such clip. Letter case matters only between clips whose names differ in nothing else.
    const Clip* find_clip(std::string_view name) const;
    /// Throws if there is no such clip, and lists the model's clips in the error.
    const Clip& clip(std::string_view name) const;
    /// The index of the first node with that name.
    std::optional<std::size_t> find_node(std::string_view name) const;
    /// The matrix from a node to the model, at rest. It walks up the node's ancestors, so use a `Pose` for all nodes.
    glm::mat4 rest_matrix(std::size_t node) const;

    /// The whole model at rest as one mesh in the model's space, such as for a collision shape.
    MeshData triangles() const;
};

} // namespace septet::polygon
