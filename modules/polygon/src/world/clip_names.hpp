#pragma once

#include <septet/polygon/model.hpp>

#include <string_view>

// How the names that a game asks for find the clips of a model.
namespace septet::polygon {

/// Whether `name` is the clip's, or its last word, in any letter case: exporters write "Armature|Walk" or "Robot_Walk".
bool clip_goes_by(std::string_view clip, std::string_view name);
/// Of several that end so, the shortest: "Robot_Jump" before "Robot_Walk_Jump". Null if there is none.
const Model::Clip* clip_going_by(const Model& model, std::string_view name);
/// With "Walk" for "Armature|Walk", since that is what an animator asks for.
std::vector<std::string> clip_names(const Model& model);

} // namespace septet::polygon
