#include "gltf/schema.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/polygon/model.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace septet::polygon::gltf {
namespace {

constexpr auto supported_extensions = std::to_array<std::string_view>(
    {"KHR_lights_punctual", "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
     "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"});

/// Checks the values that paths lead to. In a path, `name[]` is each item of a list, `name{}` each member of an
/// object, and `name!` must be there.
class Schema {
public:
    using Check = FunctionRef<void(Value&, const std::string& place)>;

    explicit Schema(Value& root) : root_(root) {}

    void each(std::string_view path, Check check) { walk(root_, path, "", check); }

    void text(std::string_view path) {
        each(path, [](Value& value, const std::string& place) { expect(value.is_string(), value, place, "text"); });
    }

    void count(std::string_view path) {
        each(path, [](Value& value, const std::string& place) { make_whole(value, place); });
    }

    void index(std::string_view path, std::string_view list) {
        const Value* items = root_.find(list);
        const std::size_t size = items && items->is_list() ? items->as_list().size() : 0;
        each(path, [&](Value& value, const std::string& place) {
            make_whole(value, place);
            if (value.as_unsigned() < size) return;
            throw Error(fmt::format("{}: there is no {}[{}]; the file has {}", place, list, value.as_integer(), size));
        });
    }

    void number(std::string_view path) {
        each(path, [](Value& value, const std::string& place) { check_number(value, place); });
    }

    void numbers(std::string_view path, std::size_t size) {
        each(path, [&](Value& value, const std::string& place) {
            if (!value.is_list() || value.as_list().size() != size) {
                throw Error(fmt::format("{}: it must be a list of {} numbers", place, size));
            }
            for (Value& item : value.as_list()) check_number(item, place);
        });
    }

private:
    static void expect(bool fine, const Value& value, const std::string& place, std::string_view wanted) {
        if (!fine) throw Error(fmt::format("{}: it must be {}, not {}", place, wanted, value.describe()));
    }

    static void check_number(Value& value, const std::string& place) {
        expect(value.is_number() && std::abs(value.as_real()) <= std::numeric_limits<float>::max(), value, place,
               "a number that fits a float");
    }

    static void make_whole(Value& value, const std::string& place) {
        const double real = value.is_number() ? value.as_real() : -1;
        expect(real >= 0 && real <= std::numeric_limits<int>::max() && real == std::floor(real), value, place,
               "a whole number from 0 to 2147483647");
        value = static_cast<int>(real);
    }

    static void walk(Value& value, std::string_view path, const std::string& place, Check check) {
        if (path.empty()) {
            check(value, place);
        } else if (path.starts_with("[]")) {
            expect(value.is_list(), value, place, "a list");
            for (std::size_t i = 0; Value & item : value.as_list()) {
                walk(item, path.substr(2), fmt::format("{}[{}]", place, i++), check);
            }
        } else if (path.starts_with("{}")) {
            expect(value.is_object(), value, place, "an object");
            for (auto& [key, item] : value.as_object()) {
                walk(item, path.substr(2), fmt::format("{}.{}", place, key), check);
            }
        } else {
            expect(value.is_object(), value, place, "an object");
            const std::string_view step = path.substr(0, path.find_first_of(".[{!", 1));
            const bool required = path.substr(step.size()).starts_with('!');
            if (Value* member = value.find(step.substr(step.starts_with('.') ? 1 : 0))) {
                walk(*member, path.substr(step.size() + (required ? 1 : 0)), place + std::string(step), check);
            } else if (required) {
                throw Error(fmt::format("{}{}: it is missing", place, step));
            }
        }
    }

    Value& root_;
};

/// Before anything else is made of them, since an empty item of a few bytes takes kilobytes once it is read.
void check_list_lengths(const Value& json) {
    constexpr std::size_t most_views = std::size_t{1} << 20U; // each channel of each clip has its own
    for (const auto& [name, list] : json.as_object()) {
        const std::size_t most = name == "accessors" || name == "bufferViews" ? most_views : Model::max_nodes;
        if (list.is_list() && list.as_list().size() > most)
            throw Error(fmt::format("it has {} {}; the limit is {}", list.as_list().size(), name, most));
    }
}

void check_storage(Schema& schema) {
    schema.count("buffers[].byteLength!");
    schema.text("buffers[].uri");
    schema.index("bufferViews[].buffer!", "buffers");
    schema.count("bufferViews[].byteOffset");
    schema.count("bufferViews[].byteLength!");
    schema.count("bufferViews[].byteStride");
    schema.index("accessors[].bufferView", "bufferViews");
    schema.count("accessors[].byteOffset");
    schema.count("accessors[].componentType!");
    schema.count("accessors[].count!");
    schema.text("accessors[].type!");
    schema.count("accessors[].sparse.count!");
    schema.index("accessors[].sparse.indices!.bufferView!", "bufferViews");
    schema.count("accessors[].sparse.indices.byteOffset");
    schema.count("accessors[].sparse.indices.componentType!");
    schema.index("accessors[].sparse.values!.bufferView!", "bufferViews");
    schema.count("accessors[].sparse.values.byteOffset");
}

void check_surfaces(Schema& schema) {
    schema.text("images[].uri");
    schema.index("images[].bufferView", "bufferViews");
    schema.index("textures[].source", "images");
    schema.index("textures[].sampler", "samplers");
    const std::string pbr = "materials[].pbrMetallicRoughness.";
    const std::string gloss = "materials[].extensions.KHR_materials_pbrSpecularGlossiness.";
    for (const std::string& texture : {pbr + "baseColorTexture", pbr + "metallicRoughnessTexture",
                                       gloss + "diffuseTexture", std::string("materials[].emissiveTexture")}) {
        schema.index(texture + ".index!", "textures");
        schema.count(texture + ".texCoord");
        const std::string transform = texture + ".extensions.KHR_texture_transform.";
        schema.numbers(transform + "offset", 2);
        schema.numbers(transform + "scale", 2);
        schema.number(transform + "rotation");
        schema.count(transform + "texCoord");
    }
    schema.numbers(pbr + "baseColorFactor", 4);
    schema.number(pbr + "metallicFactor");
    schema.number(pbr + "roughnessFactor");
    schema.numbers(gloss + "diffuseFactor", 4);
    schema.numbers("materials[].emissiveFactor", 3);
    schema.number("materials[].extensions.KHR_materials_emissive_strength.emissiveStrength");
    schema.number("materials[].alphaCutoff");
}

void check_structure(Schema& schema) {
    schema.index("meshes[].primitives![].attributes!{}", "accessors");
    schema.index("meshes[].primitives[].indices", "accessors");
    schema.index("meshes[].primitives[].targets[]{}", "accessors");
    schema.index("meshes[].primitives[].material", "materials");
    schema.count("meshes[].primitives[].mode");
    schema.number("meshes[].weights[]");
    schema.index("nodes[].children[]", "nodes");
    schema.index("nodes[].mesh", "meshes");
    schema.index("nodes[].skin", "skins");
    schema.numbers("nodes[].matrix", 16);
    schema.numbers("nodes[].translation", 3);
    schema.numbers("nodes[].rotation", 4);
    schema.numbers("nodes[].scale", 3);
    schema.number("nodes[].weights[]");
    schema.index("scene", "scenes");
    schema.index("scenes[].nodes[]", "nodes");
    schema.index("skins[].joints![]", "nodes");
    schema.index("skins[].inverseBindMatrices", "accessors");
    schema.count("animations[].channels[].sampler!");
    schema.index("animations[].channels[].target!.node", "nodes");
    schema.text("animations[].channels[].target.path!");
    schema.index("animations[].samplers[].input!", "accessors");
    schema.index("animations[].samplers[].output!", "accessors");
    schema.text("animations[].samplers[].interpolation");
}

} // namespace

void check_schema(Value& json) {
    if (!json.find("asset")) throw Error("it is not a glTF file: it has no \"asset\"");
    Schema schema(json);
    schema.text("asset.version!");
    if (const std::string& version = json.at("asset").at("version").as_string(); !version.starts_with("2.")) {
        throw Error(fmt::format("it is glTF {}; export it as glTF 2.0", version));
    }
    schema.text("extensionsRequired[]");
    schema.each("extensionsRequired[]", [](Value& name, const std::string&) {
        if (std::ranges::find(supported_extensions, name.as_string()) != supported_extensions.end()) return;
        throw Error(
            fmt::format("it requires the extension {}, which is not supported; export without it", name.as_string()));
    });
    check_list_lengths(json);
    check_storage(schema);
    check_surfaces(schema);
    check_structure(schema);
}

} // namespace septet::polygon::gltf
