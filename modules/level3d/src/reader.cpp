#include "reader.hpp"

#include "collision.hpp"
#include "frames.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/level3d/level.hpp>
#include <septet/polygon/animator.hpp>
#include <septet/polygon/lights.hpp>
#include <septet/polygon/pose.hpp>
#include <septet/polygon/visual.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::level3d {
namespace {

using polygon::Model;
using polygon::Transform;

/// Blender puts `.001` after the name of a copy.
bool has_suffix(std::string_view name, std::string_view suffix) {
    const std::size_t dot = name.find_last_not_of("0123456789");
    if (dot != std::string_view::npos && dot + 1 < name.size() && name[dot] == '.') name = name.substr(0, dot);
    return to_lower(name.substr(0, name.find_last_not_of(' ') + 1)).ends_with(suffix);
}

/// A property that points to an object is exported as its name and its type.
Value arguments_of(const Value& extras) {
    Value args = extras.is_object() ? extras : Value::Object{};
    std::erase_if(args.as_object(), [](const auto& member) { return same_name(member.first, "class"); });
    for (auto& [key, value] : args.as_object()) {
        const Value* type = value.find("type");
        if (type != nullptr && *type == "Object" && value.find("name") != nullptr) value = Value(value.at("name"));
    }
    return args;
}

/// What an entity can take of a matrix. One that is flattened keeps a sliver of its size, so that this can be undone.
Transform frame_of(const glm::mat4& matrix) {
    Transform frame = Transform::of(matrix);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(frame.scale[axis]) < 1e-5F) frame.scale[axis] = 1e-5F;
    }
    return frame;
}

/// All that a node gives its entity.
struct NodeParts {
    Transform frame{};
    Extent extent{};
    Asset<Model> model{};
    polygon::ModelNodes shown{};
    bool skinned = false;
    std::optional<bullet::Collider> collider{};
    std::optional<Model::Light> light{};
    std::optional<LevelCamera> camera{};
    std::vector<maps::PlacedObject> children{};

    void operator()(Entity& entity) const {
        entity.add<Orientation>({frame.rotation});
        if (glm::distance(frame.scale, glm::vec3(1)) > 0) entity.add<Scale>({frame.scale});
        entity.add(extent);
        if (!shown.nodes.empty()) {
            entity.add<polygon::Visual>({.model = model});
            entity.add(shown);
        }
        if (skinned) {
            entity.add<polygon::Animator3D>();
            entity.add<AnimationRequest>();
        }
        if (collider) {
            entity.add(*collider);
            entity.add<bullet::Solid>();
        }
        if (light) add_light(entity);
        if (camera) entity.add(*camera);
        for (const maps::PlacedObject& object : children) {
            Entity& child = entity.scene().prefabs().reserve(object.type, object.position);
            child.set_name(object.name);
            object.dress(child);
            child.set_parent(&entity);
            entity.scene().prefabs().build(child, object.args.as_object(), {object.place});
        }
    }

    void add_light(Entity& entity) const {
        const auto& [kind, color, intensity, range, inner_angle, outer_angle] = *light;
        if (kind == Model::LightKind::point) {
            entity.add<polygon::PointLight>(
                {.color = color, .intensity = intensity, .range = range, .shadows = true, .inverse_square = true});
        } else if (kind == Model::LightKind::spot) {
            entity.add<polygon::SpotLight>({.color = color,
                                            .intensity = intensity,
                                            .range = range,
                                            .inner_angle = inner_angle,
                                            .outer_angle = outer_angle,
                                            .shadows = true,
                                            .inverse_square = true});
        }
    }
};

class LevelReader {
public:
    LevelReader(Assets& assets, const std::string& path)
        : path_(path),
          model_(assets.load<Model>(path)),
          nodes_(model_->nodes),
          pose_(*model_),
          colliders_(assets, *model_),
          classes_(nodes_.size()),
          members_(nodes_.size()) {}

    maps::PlacedLevel read() {
        level_.properties = arguments_of(model_->extras);
        level_.swept = {"Collider3D", "Visual", "Billboard"};
        sort_nodes();
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (!members_[node].empty()) level_.objects.push_back(object_of(node));
        }
        settle_sky();
        if (!solid_bounds_.empty()) set_default("LevelSettings.bottom", solid_bounds_.min.y - 10);
        check_starts();
        return std::move(level_);
    }

private:
    std::string place_of(std::size_t node) const {
        const std::string& name = nodes_[node].name;
        return name.empty() ? fmt::format("{}: node {}", path_, node) : fmt::format("{}: node \"{}\"", path_, name);
    }

    std::string class_of(std::size_t node) {
        const Value& extras = nodes_[node].extras;
        const Value* given = extras.find_property("class");
        if (given == nullptr) {
            for (const std::string& doubt : misspelt_properties(extras, std::array{std::string("class")}))
                level_.warnings.push_back(place_of(node) + ": " + doubt);
            return {};
        }
        if (given->is_string()) {
            const std::string& text = given->as_string();
            const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
            return text.substr(first, text.find_last_not_of(' ') + 1 - first);
        }
        level_.warnings.push_back(fmt::format("{}: its class is {}; in Blender, set that property's type to String",
                                              place_of(node), given->describe()));
        return {};
    }

    /// A node with a class takes in all that is under it and has none. Any other node stands alone, but for a bone.
    void sort_nodes() {
        std::vector<bool> is_bone(nodes_.size());
        for (const Model::Skin& skin : model_->skins) {
            for (const std::size_t joint : skin.joints) is_bone[joint] = true;
        }
        std::vector<std::optional<std::size_t>> owners(nodes_.size());
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const Model::Node& own = nodes_[node];
            classes_[node] = class_of(node);
            owners[node] = !classes_[node].empty() ? node : own.parent ? owners[*own.parent] : std::nullopt;
            if (owners[node] || !is_bone[node]) members_[owners[node].value_or(node)].push_back(node);
            const std::string plain = to_lower(classes_[node]);
            if (plain.ends_with("player") || plain == "spawn") starts_.push_back(node);
        }
    }

    maps::PlacedObject object_of(std::size_t node) {
        NodeParts parts = own_parts(node);
        add_meshes(node, parts);
        for (const std::size_t member : members_[node]) {
            if (member != node && (nodes_[member].light || nodes_[member].camera))
                parts.children.push_back(placed(member, own_parts(member)));
        }
        return placed(node, std::move(parts));
    }

    maps::PlacedObject placed(std::size_t node, NodeParts parts) {
        const Model::Node& own = nodes_[node];
        std::string id = own.name.empty() ? "node" : own.name;
        if (const int earlier = names_[id]++; earlier > 0) id += fmt::format(" #{}", earlier + 1);
        const std::string_view type = !classes_[node].empty() ? classes_[node]
                                      : own.light             ? light_prefab
                                                              : scenery_prefab;
        const glm::vec3 position = parts.frame.translation;
        const glm::vec3 front = view_from(parts.frame.rotation, parts.shown.nodes.empty());
        return {id,
                place_of(node),
                own.name,
                std::string(type),
                position,
                arguments_of(own.extras),
                std::move(parts),
                [front](Entity& player) { face_player(player, front); }};
    }

    NodeParts own_parts(std::size_t node) {
        const Model::Node& own = nodes_[node];
        NodeParts parts{.frame = frame_of(pose_.matrix(node)), .model = model_};
        parts.extent.size *= glm::abs(parts.frame.scale);
        if (own.light) parts.light = model_->lights[*own.light];
        if (parts.light && parts.light->kind == Model::LightKind::sun) {
            set_default("Sun.direction", to_value(parts.frame.rotation * glm::vec3(0, 0, -1)));
            set_default("Sun.color", to_value(parts.light->color));
            set_default("Sun.intensity", parts.light->intensity);
        }
        if (own.camera) {
            const Model::Camera& camera = model_->cameras[*own.camera];
            const bool is_the_view = starts_.empty() && !std::exchange(has_camera_, true);
            parts.camera = {camera.fov, camera.ortho_height.value_or(0), camera.near, camera.far, is_the_view};
        }
        return parts;
    }

    void add_meshes(std::size_t node, NodeParts& parts) {
        const glm::mat4 unscaled = glm::inverse(Transform{parts.frame.translation, parts.frame.rotation}.matrix());
        parts.shown.from_model = glm::inverse(parts.frame.matrix());
        polygon::Bounds seen;
        polygon::Bounds stated;
        for (const std::size_t member : members_[node]) {
            const Model::Node& own = nodes_[member];
            if (!own.mesh) continue;
            const bool hidden = has_suffix(own.name, "-colonly");
            if (!hidden) parts.shown.nodes.push_back(static_cast<int>(member));
            parts.skinned = parts.skinned || own.skin;
            const bool collides = !has_suffix(own.name, "-nocol");
            if (collides || member == node) (hidden ? stated : seen).add(bounds_of(member, unscaled));
            if (!classes_[node].empty() || !collides || own.skin) continue;
            parts.collider = colliders_.collider_of(*own.mesh, unscaled * pose_.matrix(member));
            solids_.push_back(member);
            solid_bounds_.add(bounds_of(member, glm::mat4(1)));
        }
        if (const polygon::Bounds& box = stated.empty() ? seen : stated; !box.empty())
            parts.extent = {box.size(), box.center()};
    }

    polygon::Bounds bounds_of(std::size_t node, const glm::mat4& from_model) const {
        polygon::Bounds box;
        for (const Model::Part& part : model_->meshes[*nodes_[node].mesh].parts) {
            if (!nodes_[node].skin) {
                box.add(part.bounds.transformed(from_model * pose_.matrix(node)));
                continue;
            }
            MeshData posed;
            pose_.deform(*model_, part, node, posed);
            for (const MeshVertex& vertex : posed.vertices)
                box.add(glm::vec3(from_model * glm::vec4(vertex.position, 1)));
        }
        return box;
    }

    void set_default(std::string_view property, Value value) {
        if (level_.properties.find_property(property) == nullptr) level_.properties.set(property, std::move(value));
    }

    /// A level that has lamps and no sun was lit by them alone. The ambient light stands in for what they bounce.
    void settle_sky() {
        if (model_->lights.empty() || level_.properties.find_property("Sun.intensity") != nullptr) return;
        set_default("Sun.intensity", 0);
        set_default("Shadows.enabled", false);
        set_default("Ambient.intensity", 0.1F);
        set_default("Sky.top", "#1c2030");
        set_default("Sky.horizon", "#3a3c48");
        set_default("Sky.bottom", "#24242a");
    }

    void check_starts() {
        if (starts_.empty() && !has_camera_) {
            const bool any_class = std::ranges::any_of(classes_, [](const std::string& type) { return !type.empty(); });
            level_.warnings.push_back(
                fmt::format(R"({}: it has no player; give a node the custom property "class" with the text "player"{})",
                            path_, any_class ? "" : ", and export with Include > Custom Properties"));
        }
        for (const std::size_t start : starts_) {
            const auto carries = [&](std::size_t solid) {
                return is_under(model_->meshes[*nodes_[solid].mesh], pose_.matrix(solid), pose_.matrix(start)[3]);
            };
            if (std::ranges::none_of(solids_, carries))
                level_.warnings.push_back(place_of(start) + ": there is no floor under it");
        }
    }

    const std::string& path_;
    Asset<Model> model_;
    const std::vector<Model::Node>& nodes_;
    polygon::Pose pose_;
    MeshColliders colliders_;
    std::vector<std::string> classes_;
    std::vector<std::vector<std::size_t>>
        members_; ///< For each node that becomes an entity, itself and those it takes in.
    std::vector<std::size_t> starts_;
    std::vector<std::size_t> solids_;
    polygon::Bounds solid_bounds_;
    std::map<std::string, int> names_;
    bool has_camera_ = false;
    maps::PlacedLevel level_;
};

} // namespace

maps::PlacedLevel read_level(Assets& assets, const std::string& path) {
    assets.files().read(path); // A model reloads by itself; this has the level built anew too.
    return LevelReader(assets, path).read();
}

} // namespace septet::level3d
