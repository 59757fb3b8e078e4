#include <septet/engine/assets/missing_clips.hpp>

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace septet {
namespace {

constexpr auto optional_clips = std::to_array<std::string_view>(
    {"idle", "walk", "run",  "on",  "off",    "open", "closed",     "jump",   "fall",  "climb", "hang", "swim",
     "push", "dash", "hurt", "die", "attack", "tool", "carry_idle", "bounce", "carry", "swing", "hook"});

/// Scene component: the names that have been warned of, by file. With it, a mistake costs no message in each step.
struct MissingClips {
    std::map<std::string, std::set<std::string, std::less<>>, std::less<>> names;
};

} // namespace

void warn_of_missing_clip(Scene& scene, std::string_view file, std::string_view name,
                          FunctionRef<std::vector<std::string>()> clips) {
    if (name.empty() || std::ranges::any_of(optional_clips, [&](auto each) { return same_name(each, name); })) return;
    auto& warned = scene.singleton<MissingClips>().names;
    if (const auto found = warned.find(file); found != warned.end() && found->second.contains(name)) return;
    warned[std::string(file)].emplace(name);
    scene.warn(fmt::format("{}{}no clip \"{}\"{}", file, file.empty() ? "" : ": ", name, did_you_mean(name, clips())));
}

} // namespace septet
