#pragma once

#include <septet/engine/data/value.hpp>

#include <functional>

// For a component that has been renamed or merged into another. Saves, scene files, prefab files, tuning.json and a map
// object's properties that use the old names then load as if they used the new ones. Call these where you register it.
namespace septet {

class Scene;

/// What a file says of `from` goes to the component `to`, over the `fields` that the old one implied. With no `to` it
/// is dropped. `rename_component(scene, "Coin", "Pickup", {{"item", "coin"}})`.
void rename_component(Scene& scene, std::string_view from, std::string_view to, const Value::Object& fields = {});

/// Moves one field, also into another component and at any depth, before components are renamed. With no `to` it is
/// dropped. `rename_field(scene, "Coin.worth", "Pickup.count")`.
void rename_field(Scene& scene, std::string_view from, std::string_view to);

/// A scene file holds entities whole, and runs no prefab, so those of an earlier format may lack what is needed now.
/// `upgrade` edits the object of components of each entity in a file of that `format` or before, and that of the scene
/// components, before anything is renamed.
void upgrade_scene_files(Scene& scene, int format, std::function<void(Value& components)> upgrade);

} // namespace septet
