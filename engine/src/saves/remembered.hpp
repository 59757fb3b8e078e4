#pragma once

#include "saves/references.hpp"

// One map object: how play has changed it, and how to change a fresh copy in the same way.
namespace septet::detail {

/// The difference between an object and what its map makes.
struct Remembered {
    std::string prefab{}; ///< Empty in format 1.
    bool removed = false;
    std::optional<glm::vec3> position{};
    /// The changed fields, by component. Null for a component that it has lost.
    std::map<std::string, Value> components{};

    bool empty() const { return !removed && !position && components.empty(); }
    bool operator==(const Remembered&) const = default;
    void visit(IVisitor& v);
};

/// What the map made of the parts that `Persistent` names. A part that is missing here is remembered whole.
struct Baseline {
    std::optional<glm::vec3> position{};
    std::map<std::string, Value> components{}; ///< Null for one that it did not have.
};

/// These two throw if its `Persistent` names a component that cannot be remembered.
Baseline baseline_of(Entity& entity, const WriteOptions& options);
Remembered changes_of(Entity& entity, const Baseline& baseline, const WriteOptions& options);

/// False if the map has since been edited to make the object something else, as a sign where a coin was.
bool is_same_kind(const Entity& entity, const Remembered& remembered);

/// Throws if `baseline_of` or `apply` would.
void check_remembered(const Entity& entity, const Remembered* remembered, const ReadOptions& options);
/// Lays the position and the components over it. A component that is no longer one of the object's is passed over.
void apply(Entity& entity, const Remembered& remembered, const ReadOptions& options);
/// Takes back what `changes_of` has found.
void revert(Entity& entity, const Remembered& changes, const Baseline& baseline, const WriteOptions& writing,
            const ReadOptions& reading);

} // namespace septet::detail
