#pragma once

#include "scene/prefab_table.hpp"

// Brings what a file says up to the names that the scene has now. Each leaves alone what is not of the expected shape,
// for the reader to refuse.
namespace septet::detail {

void apply_renames(const Scene& scene, Value& components);
void apply_renames(const Scene& scene, ComponentValues& components);
/// Empty if it has been dropped.
std::string renamed_component(const Scene& scene, const std::string& name);
/// For arguments such as `Coin.worth`, `Coin_worth`, or `Coin` with an object.
void rename_arguments(const Scene& scene, Value::Object& arguments);
/// An entity's components or the scene components, from a scene file of that format. It also renames them.
void upgrade_components(const Scene& scene, Value& components, std::int64_t format);

} // namespace septet::detail
