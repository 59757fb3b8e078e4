#include "translation.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/options.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::ui {
namespace {

struct StringTable {
    std::map<std::string, std::string, std::less<>> texts;

    static StringTable load(Assets& assets, const std::string& path) {
        const Value file = parse_json(assets.files().read(path), path);
        return {from_value<decltype(texts)>(file, {.file = path})};
    }
};

struct Language {
    std::string name;
    Asset<StringTable> table;
};

/// Session data.
struct LanguageList {
    static constexpr Storage storage = Storage::transient;

    std::vector<Language> all;
};

/// The player's choice is kept by name, so that it may be read before the game has added that language.
const Language* present_language(const Scene& scene) {
    const std::vector<Language>& all = scene.session<LanguageList>().all;
    const auto found = std::ranges::find(all, scene.session<Settings>().language, &Language::name);
    return found != all.end() ? &*found : all.empty() ? nullptr : &all.front();
}

} // namespace

void add_language(Scene& scene, std::string_view name, std::string_view file) {
    if (name.empty()) throw Error("ui::add_language: a language needs a name");
    Language added{std::string(name), file.empty() ? Asset<StringTable>() : scene.assets().load<StringTable>(file)};
    std::vector<Language>& all = scene.session<LanguageList>().all;
    const auto found = std::ranges::find(all, name, &Language::name);
    (found != all.end() ? *found : all.emplace_back()) = std::move(added);
}

void set_language(Scene& scene, std::string_view name) {
    const std::vector<std::string> known = languages(scene);
    if (std::ranges::find(known, name) == known.end()) {
        throw Error(fmt::format("no language \"{}\"{}", name, did_you_mean(name, known)));
    }
    scene.session<Settings>().language = name;
}

std::string language(const Scene& scene) {
    const Language* present = present_language(scene);
    return present != nullptr ? present->name : std::string();
}

std::vector<std::string> languages(const Scene& scene) {
    const std::vector<Language>& all = scene.session<LanguageList>().all;
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Language::name);
    return names;
}

std::string_view translation_of(const Scene& scene, std::string_view text) {
    if (const Language* present = present_language(scene)) {
        for (const Language* tried : {present, &scene.session<LanguageList>().all.front()}) {
            if (!tried->table) continue;
            const auto found = tried->table->texts.find(text);
            if (found != tried->table->texts.end()) return found->second;
        }
    }
    return text;
}

std::string translate(const Scene& scene, std::string_view text) {
    return std::string(translation_of(scene, text));
}

} // namespace septet::ui
