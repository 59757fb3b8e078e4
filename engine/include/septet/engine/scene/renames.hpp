#pragma once

#include <septet/engine/data/value.hpp>

#include <functional>

// For a component that has been renamed or merged into another. Saves, scene files, prefab files, tuning.json and a map
// object's properties that use the old names then load as if they used the new ones. Call these where you register it.
namespace septet {

class Scene;

/// Fields that a file gives for the component `from` are read into the component `to`. `fields` has defaults for what
/// the old component implied: `rename_component(scene, "Coin", "Pickup", {{"item", "coin"}})`. With an empty `to`, the
/// component is dropped.
void rename_component(Scene& scene, std::string_view from, std::string_view to, const Value::Object& fields = {});

/// Renames one field at any depth, or moves it into another component:
/// `rename_field(scene, "Coin.worth", "Pickup.count")`. Fields move before components are renamed. With an empty `to`,
/// the field is dropped.
void rename_field(Scene& scene, std::string_view from, std::string_view to);

/// Loading a scene file runs no prefab, so the entities of an older file may lack components that they need now. For a
/// file of that `format` or earlier, `upgrade` is called with each entity's object of components, and with the object
/// of scene components, before anything is renamed.
void upgrade_scene_files(Scene& scene, int format, std::function<void(Value& components)> upgrade);

} // namespace septet
