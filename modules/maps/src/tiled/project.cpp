#include "tiled/project.hpp"

#include "tiled/document.hpp"
#include "tiled/properties.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps::tiled {
namespace {

constexpr int max_class_depth = 32;
/// How far above the assets, or the working directory, a project is looked for.
constexpr std::string_view highest_project_folder = "../../..";

class ProjectReader {
public:
    explicit ProjectReader(const std::string& path) : project_{.path = path} {}

    Project read(const Node& document, const Sources& sources) {
        for (const Node& type : document.list("propertyTypes")) {
            const std::string name = type.at("name").text();
            const std::string kind = type.text("type", "enum");
            if (kind == "class") undefined_.emplace(name, type.in("class " + in_quotes(name)));
            if (kind == "enum") read_enum(name, type.in("enum " + in_quotes(name)));
        }
        while (!undefined_.empty()) define(std::string(undefined_.begin()->first), 0);
        if (const std::string types = document.text("objectTypesFile"); !types.empty())
            read_object_types(path_beside(project_.path, types), sources.assets.files());
        return std::move(project_);
    }

private:
    void read_enum(const std::string& name, const Node& node) {
        EnumType type{.as_number = node.text("storageType") == "int", .as_flags = node.flag("valuesAsFlags", false)};
        for (const Node& value : node.list("values")) type.values.push_back(value.text());
        project_.enums.emplace(name, std::move(type));
    }

    /// A class's defaults hold those of the classes that it names, so these come first. One that names itself, which
    /// Tiled does not allow, finds no defaults there.
    void define(const std::string& name, int depth) {
        const auto entry = undefined_.extract(name);
        if (entry.empty()) return;
        const Node& node = entry.mapped();
        if (depth > max_class_depth) node.fail(fmt::format("classes nest over {} deep", max_class_depth));
        define_those_named_in(node.value(), depth + 1);
        ClassType type = class_with(node.list("members"));
        if (node.has("useAs")) {
            type.uses.emplace();
            for (const Node& use : node.list("useAs")) type.uses->insert(use.text());
        }
        project_.classes.emplace(name, std::move(type));
    }

    void define_those_named_in(const Value& value, int depth) {
        if (value.is_list()) {
            for (const Value& item : value.as_list()) define_those_named_in(item, depth);
        } else if (value.is_object()) {
            for (const auto& [key, member] : value.as_object()) {
                if (member.is_string() && (key == "propertyType" || key == "propertytype"))
                    define(member.as_string(), depth);
                define_those_named_in(member, depth);
            }
        }
    }

    ClassType class_with(const std::vector<Node>& members) {
        ClassType type{.defaults = PropertyReader(project_, scratch_).read_list(members)};
        type.bytes = bytes_in(type.defaults);
        for (const Node& member : members) type.members[member.text("name")] = PropertyType::of(member);
        return type;
    }

    /// Before 1.9, the classes of objects and tiles were in a file of their own. Tiled does without one that is gone.
    void read_object_types(const std::string& path, const IFilesystem& files) {
        if (!files.exists(path)) return;
        Value document = read_document(files, path);
        if (document.is_list()) document = Value::Object{{"objecttypes", document}};
        for (const Node& node : Node(document, path).list("objecttypes")) {
            const std::string name = node.at("name").text();
            project_.classes.emplace(name, class_with(node.in("type " + in_quotes(name)).list("properties")));
        }
    }

    Project project_;
    std::map<std::string, Node> undefined_;
    Level scratch_; ///< Counts the memory that defaults take.
};

/// Null if that folder has none.
std::shared_ptr<const Project> project_in(const std::string& folder, const std::string& file, const Sources& sources) {
    std::string chosen;
    Value chosen_document;
    for (const std::string& name : sources.assets.files().list(folder)) {
        if (path_extension(name) != ".tiled-project" || name.starts_with("._")) continue; // macOS adds such twins
        const std::string path = normalize_path(folder.empty() ? name : fmt::format("{}/{}", folder, name));
        Value document = read_document(sources.assets.files(), path);
        const bool holds_file = std::ranges::any_of(Node(document, path).list("folders"), [&](const Node& own) {
            const std::string inside = path_beside(path, own.text());
            return inside.empty() || file.starts_with(inside + "/");
        });
        if (!chosen.empty() && !holds_file) continue;
        chosen = path;
        chosen_document = std::move(document);
        if (holds_file) break;
    }
    if (chosen.empty()) return nullptr;
    return std::make_shared<const Project>(read_project(Node(chosen_document, chosen), sources));
}

} // namespace

PropertyType PropertyType::of(const Node& declaration) {
    // Maps spell it in lower case, and projects do not.
    return {declaration.text("type", "string"), declaration.text("propertytype", declaration.text("propertyType"))};
}

Project read_project(const Node& document, const Sources& sources) {
    return ProjectReader(document.file()).read(document, sources);
}

const Project& project_for(const std::string& file, const Sources& sources) {
    std::string folder = path_beside(file, ".");
    std::shared_ptr<const Project>& project = (*sources.tiled_projects)[folder];
    while (!project) {
        project = project_in(folder, file, sources);
        const bool at_top = folder == "/" || folder.starts_with("/..") || folder.starts_with(highest_project_folder);
        if (!project && at_top) project = std::make_shared<const Project>();
        folder = normalize_path(folder.empty() ? ".." : fmt::format("{}/..", folder));
    }
    return *project;
}

} // namespace septet::maps::tiled
