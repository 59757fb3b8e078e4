#pragma once

#include <septet/engine/saves/persistence.hpp>

#include <map>

namespace septet::detail {

/// Turns references to map objects into their `Origin`, and back. An object that is not in play gets a placeholder: an
/// id that no scene finds, and that turns into the same `Origin` again.
class References {
public:
    EntityId placeholder_for(const Origin& origin);
    /// Of a placeholder, or of a living entity of `scene`, which may be null. Null if it has none.
    const Origin* origin_of(const Scene* scene, EntityId id) const;
    /// Writes `origin_of` each reference.
    WriteOptions writing(const Scene* scene) const;

private:
    std::map<EntityId, Origin> placeholders_;
};

/// Finds a scene's living objects by `Origin`, as they were at the first look.
class ObjectFinder {
public:
    /// With no scene it finds none.
    ObjectFinder(const Scene* scene, References& references) : scene_(scene), references_(references) {}

    /// The object, or else its placeholder.
    EntityId find(const Origin& origin);
    /// Reads what `References::writing` wrote, for as long as this lives.
    ReadOptions reading(std::string_view file);

private:
    const Scene* scene_;
    References& references_;
    std::optional<std::map<std::pair<std::string, std::string>, EntityId>> objects_;
};

} // namespace septet::detail
