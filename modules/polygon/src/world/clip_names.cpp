#include "world/clip_names.hpp"

#include <algorithm>

namespace septet::polygon {
namespace {

constexpr std::string_view word_separators = "|_-.: ";

} // namespace

bool clip_goes_by(std::string_view clip, std::string_view name) {
    if (name.size() < clip.size()) {
        if (word_separators.find(clip[clip.size() - name.size() - 1]) == std::string_view::npos) return false;
        clip.remove_prefix(clip.size() - name.size());
    }
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(clip, name, {}, lower, lower);
}

const Model::Clip* clip_going_by(const Model& model, std::string_view name) {
    if (const Model::Clip* whole = model.find_clip(name)) return whole;
    const Model::Clip* best = nullptr;
    for (const Model::Clip& clip : model.clips) {
        if (clip_goes_by(clip.name, name) && (!best || clip.name.size() < best->name.size())) best = &clip;
    }
    return best;
}

std::vector<std::string> clip_names(const Model& model) {
    std::vector<std::string> names;
    for (const Model::Clip& clip : model.clips) {
        names.push_back(clip.name.substr(clip.name.find_last_of(word_separators) + 1));
        names.push_back(clip.name);
    }
    return names;
}

} // namespace septet::polygon
