#pragma once

#include <support/test.hpp>

#include <septet/polygon/pose.hpp>

#include <cstring>

namespace septet::test {

template <class T> std::string bytes_of(const std::vector<T>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

inline bool is_near(glm::vec3 a, glm::vec3 b, float within = 1e-4F) {
    return glm::distance(a, b) < within;
}

/// A glTF file in the making. It starts with one node that shows one triangle, whose corners are accessor 0.
class GltfFile {
public:
    GltfFile() {
        accessor<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
        set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 0}}]}])");
        set("nodes", R"([{"mesh": 0}])");
    }

    /// Replaces the value at a path such as `nodes/0/mesh`. One past the end of a list adds to it.
    GltfFile& set(std::string_view path, std::string_view text) {
        Value* at = &json;
        while (!path.empty()) {
            const std::string_view key = path.substr(0, path.find('/'));
            path.remove_prefix(std::min(path.size(), key.size() + 1));
            if (const auto index = parse_number<std::size_t>(key)) {
                if (at->is_null()) *at = Value::List();
                if (*index == at->as_list().size()) at->as_list().emplace_back();
                at = &at->as_list().at(*index);
            } else {
                at = at->find(key) ? at->find(key) : &at->set(key, {});
            }
        }
        *at = parse_json(text, "test");
        return *this;
    }

    /// Gives the index of the new buffer view.
    std::size_t view(const std::string& bytes) {
        Value::List& views = json.find("bufferViews")->as_list();
        views.emplace_back(Value::Object{{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
        data += bytes;
        data.resize((data.size() + 3) / 4 * 4);
        json.find("buffers")->as_list()[0].set("byteLength", data.size());
        return views.size() - 1;
    }

    /// In a view of its own. Gives its index as text, for `set`.
    template <class T>
    std::string accessor(const std::string& type, const std::vector<T>& numbers, bool normalized = false) {
        const std::map<std::string, std::size_t> widths{
            {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
        const int whole = sizeof(T) == 4 ? 5125 : (sizeof(T) == 2 ? 5122 : 5120) + (std::is_signed_v<T> ? 0 : 1);
        const std::size_t in = view(bytes_of(numbers));
        Value::List& accessors = json.find("accessors")->as_list();
        accessors.emplace_back(Value::Object{{"bufferView", in},
                                             {"componentType", std::is_floating_point_v<T> ? 5126 : whole},
                                             {"normalized", normalized},
                                             {"count", numbers.size() / widths.at(type)},
                                             {"type", type}});
        return std::to_string(accessors.size() - 1);
    }

    GltfFile& attribute(const std::string& name, const std::string& index) {
        return set("meshes/0/primitives/0/attributes/" + name, index);
    }

    /// Makes animation 0 one channel of node 0.
    GltfFile& animate(const std::string& path, const std::string& interpolation, const std::vector<float>& times,
                      const std::string& type, const std::vector<float>& values) {
        set("animations/0/channels", R"([{"sampler": 0, "target": {"node": 0, "path": ")" + path + "\"}}]");
        set("animations/0/samplers/0/interpolation", '"' + interpolation + '"');
        set("animations/0/samplers/0/input", accessor("SCALAR", times));
        return set("animations/0/samplers/0/output", accessor(type, values));
    }

    /// Hangs the triangle's corners on node 1, on node 2 which is one metre above it, and on both.
    GltfFile& add_skin() {
        attribute("JOINTS_0", accessor<std::uint8_t>("VEC4", {0, 9, 9, 9, 1, 0, 0, 0, 0, 1, 0, 0}));
        attribute("WEIGHTS_0", accessor<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 2, 2, 0, 0}));
        set("nodes", R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"children": [2]},
                         {"name": "tip", "translation": [0, 1, 0]}])");
        set("skins/0/joints", "[1, 2]");
        return set("skins/0/inverseBindMatrices",
                   accessor<float>("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1, //
                                            1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}));
    }

    std::string glb() const {
        std::string text = to_json(json, JsonStyle::one_line);
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t n) { return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(n)}); };
        return "glTF" + word(2) + word(28 + text.size() + data.size()) + word(text.size()) + "JSON" + text +
               word(data.size()) + std::string("BIN\0", 4) + data;
    }

    static polygon::Model load(const std::string& path, const std::map<std::string, std::string>& files) {
        const auto disk = std::make_shared<MemoryFilesystem>();
        for (const auto& [name, bytes] : files) disk->write(name, bytes);
        Assets assets(disk);
        return *assets.load<polygon::Model>(path);
    }
    polygon::Model load() const { return load("thing.glb", {{"thing.glb", glb()}}); }
    MeshData part() const { return load().meshes.at(0).parts.at(0).data; }
    std::string error() const {
        return error_of([&] { load(); });
    }

    Value json =
        parse_json(R"({"asset": {"version": "2.0"}, "buffers": [{}], "bufferViews": [], "accessors": []})", "");
    std::string data;
};

} // namespace septet::test
