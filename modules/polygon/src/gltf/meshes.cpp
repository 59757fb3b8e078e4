#include "gltf/readers.hpp"
#include "model/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace septet::polygon::gltf {
namespace {

/// A primitive's modes that make triangles. Those below are points and lines.
constexpr std::size_t triangle_list = 4;
constexpr std::size_t triangle_fan = 6;

/// The attributes of one primitive. One that is absent reads as empty.
class VertexReader {
public:
    VertexReader(Accessors& accessors, std::size_t count) : accessors_(accessors), count_(count) {}

    Field find(const Field& attributes, const std::string& name) const {
        Field accessor = attributes[name];
        if (const std::size_t count = accessor ? accessors_.count(accessor) : count_; count != count_) {
            throw Error(fmt::format("{} has {} elements, but there are {} vertices", name, count, count_));
        }
        return accessor;
    }

    template <glm::length_t N> std::vector<glm::vec<N, float>> vectors(const Field& from, const std::string& name) {
        const Field accessor = find(from, name);
        if (!accessor) return {};
        const std::vector<float> numbers = accessors_.floats(accessor, N);
        std::vector<glm::vec<N, float>> all(count_);
        for (std::size_t at = 0; auto& vector : all) {
            for (glm::length_t i = 0; i < N; ++i) vector[i] = numbers[at++];
        }
        return all;
    }

    std::vector<glm::vec2> uvs(const Field& from, const Mapping& mapping) {
        std::vector<glm::vec2> all = vectors<2>(from, fmt::format("TEXCOORD_{}", mapping.set));
        for (glm::vec2& uv : all) {
            uv = mapping.transform * glm::vec3(uv, 1);
            if (!std::isfinite(uv.x + uv.y)) throw Error("its texture coordinates are too large");
        }
        return all;
    }

    std::vector<MeshVertex> vertices(const Field& from, const Mapping& mapping) {
        const auto positions = vectors<3>(from, "POSITION");
        const auto normals = vectors<3>(from, "NORMAL");
        const auto mapped = uvs(from, mapping);
        const Field color = find(from, "COLOR_0");
        const bool with_alpha = color && accessors_.width(color) == 4;
        const auto rgba = with_alpha ? vectors<4>(from, "COLOR_0") : std::vector<glm::vec4>();
        const auto rgb = with_alpha ? std::vector<glm::vec3>() : vectors<3>(from, "COLOR_0");

        std::vector<MeshVertex> all(count_);
        for (std::size_t i = 0; i < count_; ++i) {
            all[i].position = positions[i];
            if (!normals.empty()) all[i].normal = normals[i];
            if (!mapped.empty()) all[i].uv = mapped[i];
            if (color) all[i].color = from_linear(with_alpha ? rgba[i] : glm::vec4(rgb[i], 1));
        }
        return all;
    }

    /// Of a vertex's joints, the four heaviest stay.
    std::vector<VertexSkin> skin(const Field& from) {
        std::vector<VertexSkin> all;
        for (int set = 0; const Field accessor = find(from, fmt::format("JOINTS_{}", set)); ++set) {
            const std::vector<std::uint32_t> joints = accessors_.integers(accessor, 4);
            const auto weights = vectors<4>(from, fmt::format("WEIGHTS_{}", set));
            if (weights.size() != count_) throw Error(fmt::format("it has JOINTS_{0} but no WEIGHTS_{0}", set));
            all.resize(count_, {.weights = glm::vec4(0)});
            for (std::size_t i = 0; i < joints.size(); ++i) {
                offer_joint(all[i / 4], joints[i], weights[i / 4][static_cast<glm::length_t>(i % 4)]);
            }
        }
        for (VertexSkin& vertex : all) {
            const float sum = glm::dot(vertex.weights, glm::vec4(1));
            vertex.weights = sum > 0 && std::isfinite(sum) ? vertex.weights / sum : glm::vec4(1, 0, 0, 0);
        }
        return all;
    }

private:
    static void offer_joint(VertexSkin& vertex, std::uint32_t joint, float weight) {
        glm::length_t lightest = 0;
        for (glm::length_t slot = 1; slot < 4; ++slot) {
            if (vertex.weights[slot] < vertex.weights[lightest]) lightest = slot;
        }
        if (weight <= vertex.weights[lightest]) return;
        if (joint >= Model::max_joints) {
            throw Error(fmt::format("a vertex follows joint {}; a skin has at most {}", joint, Model::max_joints));
        }
        vertex.joints[static_cast<std::size_t>(lightest)] = static_cast<std::uint16_t>(joint);
        vertex.weights[lightest] = weight;
    }

    Accessors& accessors_;
    std::size_t count_;
};

std::vector<std::uint32_t> read_triangles(Accessors& accessors, const Field& indices, std::size_t mode,
                                          std::size_t count) {
    std::vector<std::uint32_t> order;
    if (indices) {
        order = accessors.integers(indices, 1);
    } else {
        order.resize(count);
        std::iota(order.begin(), order.end(), 0U);
    }
    for (const std::uint32_t index : order) {
        if (index >= count) throw Error(fmt::format("its index {} is past its {} vertices", index, count));
    }
    if (mode == triangle_list) {
        if (order.size() % 3 != 0) throw Error(fmt::format("{} corners do not make whole triangles", order.size()));
        return order;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < order.size(); ++i) {
        if (mode == triangle_fan) {
            triangles.insert(triangles.end(), {order[i + 1], order[i + 2], order[0]});
        } else {
            triangles.insert(triangles.end(), {order[i], order[i + 1 + i % 2], order[i + 2 - i % 2]});
        }
    }
    return triangles;
}

/// Gives each corner a vertex of its own, so that each triangle can have its own normal.
void separate_corners(Model::Part& part) {
    const auto spread = [&]<class T>(std::vector<T>& shared) {
        if (shared.empty()) return;
        std::vector<T> own;
        own.reserve(part.data.indices.size());
        for (const std::uint32_t index : part.data.indices) own.push_back(shared[index]);
        shared = std::move(own);
    };
    spread(part.data.vertices);
    spread(part.data.skin);
    spread(part.data.second_uvs);
    for (Model::MorphTarget& target : part.targets) {
        spread(target.positions);
        spread(target.normals);
    }
    std::iota(part.data.indices.begin(), part.data.indices.end(), 0U);
}

class MeshReader {
public:
    MeshReader(const Document& document, Accessors& accessors, std::span<const Mappings> mappings)
        : document_(document), accessors_(accessors), mappings_(mappings) {}

    void add_part(const Field& primitive, Model::Mesh& mesh) {
        const std::size_t mode = primitive["mode"].whole_or(triangle_list);
        if (mode > triangle_fan) throw Error(fmt::format("there is no mode {}", mode));
        const Field attributes = primitive["attributes"].required();
        if (mode < triangle_list || !attributes["POSITION"]) return;
        const Field targets = primitive["targets"];
        if (targets.size() > Model::max_morph_targets) {
            throw Error(
                fmt::format("it has {} morph targets; the limit is {}", targets.size(), Model::max_morph_targets));
        }
        const std::size_t count = accessors_.count(attributes["POSITION"]);
        count_vertices(count, targets.size());

        VertexReader reader(accessors_, count);
        const Field material = primitive["material"];
        Model::Part part{.material = material ? document_.index(material, "materials") : mappings_.size() - 1};
        const auto& [first, second] = mappings_[part.material];
        part.data.vertices = reader.vertices(attributes, first.value_or(Mapping{}));
        if (second) part.data.second_uvs = reader.uvs(attributes, *second);
        part.data.skin = reader.skin(attributes);
        part.data.indices = read_triangles(accessors_, primitive["indices"], mode, count);
        if (part.data.indices.empty()) return;
        for (const Field& target : targets.items()) {
            part.targets.push_back({reader.vectors<3>(target, "POSITION"), reader.vectors<3>(target, "NORMAL")});
        }
        if (!attributes["NORMAL"]) {
            count_vertices(part.data.indices.size() - std::min(count, part.data.indices.size()), part.targets.size());
            separate_corners(part);
        }
        complete_normals(part.data);
        mesh.weights.resize(std::max(mesh.weights.size(), part.targets.size()));
        mesh.parts.push_back(std::move(part));
    }

private:
    void count_vertices(std::size_t more, std::size_t targets) {
        vertices_ += more;
        if (vertices_ > Model::max_vertices)
            throw Error(fmt::format("the model passes {} vertices", Model::max_vertices));
        morph_numbers_ += more * targets * 3;
        if (morph_numbers_ > Accessors::max_numbers) {
            throw Error(fmt::format("with its morph targets the model passes {} numbers", Accessors::max_numbers));
        }
    }

    const Document& document_;
    Accessors& accessors_;
    std::span<const Mappings> mappings_;
    std::size_t vertices_ = 0;
    std::size_t morph_numbers_ = 0;
};

} // namespace

void read_meshes(const Document& document, Accessors& accessors, std::span<const Mappings> mappings, Model& model) {
    MeshReader reader(document, accessors, mappings);
    for (const Field& source : document["meshes"].items()) {
        Model::Mesh mesh{.name = source["name"].text_or("")};
        for (const Field& primitive : source["primitives"].required().items())
            within(primitive.place(), [&] { reader.add_part(primitive, mesh); });
        for (Model::Part& part : mesh.parts) part.targets.resize(mesh.weights.size());
        for (std::size_t i = 0; float& weight : mesh.weights) weight = source["weights"].item(i++).number_or(0);
        model.meshes.push_back(std::move(mesh));
    }
}

} // namespace septet::polygon::gltf
