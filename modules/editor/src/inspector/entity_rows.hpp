#pragma once

#include <septet/engine/scene/scene.hpp>

#include <set>
#include <unordered_set>

namespace septet::editor {

/// The lines of the entity tree, as a flat list, so that only those in view need be drawn.
class EntityRows {
public:
    /// Where so many entities with no parent have one prefab, they fold into a group.
    static constexpr std::size_t least_in_group = 5;
    /// But not in a scene with fewer entities than this.
    static constexpr std::size_t least_to_fold = 20;

    struct Row {
        EntityId entity{};       ///< Null for a group.
        std::uint32_t group = 0; ///< An index into `groups`.
        std::uint32_t depth = 0;
    };
    struct Group {
        std::string prefab{};
        std::vector<Entity*> members{}; ///< Valid only while the rows are built.
    };

    /// With a search, they are the entities that match each of its words, by name, prefab, component or `#slot`.
    void build(Scene& scene, std::string_view search);
    std::span<const Row> rows() const { return rows_; }
    std::span<const Group> groups() const { return groups_; }

    bool is_open(const Row& row) const;
    void toggle(const Row& row);
    /// Opens what hides it, from the next `build`.
    void reveal(const Entity& entity);

private:
    void build_tree(Scene& scene);
    void build_matches(Scene& scene, std::string_view search);
    void add_family(Entity& root, std::uint32_t depth);

    std::vector<Row> rows_;
    std::vector<Group> groups_;
    std::set<std::string, std::less<>> open_groups_;
    std::unordered_set<EntityId> open_entities_;
};

} // namespace septet::editor
