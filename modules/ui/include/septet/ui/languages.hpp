#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace septet {
class Scene;
}

// String tables. A table is a JSON object from the texts that the game uses, or keys for them, to their translations.
namespace septet::ui {

/// Adds a language for the rest of the session, under the name that the options menu shows. The first language is the
/// default, and supplies the texts that other tables lack. With no file, texts stay as they are. Throws `file:line:
/// cause`.
void add_language(Scene& scene, std::string_view name, std::string_view file = {});
/// Throws if there is no such language.
void set_language(Scene& scene, std::string_view name);
/// The name of the current language. Empty if no language has been added.
std::string language(const Scene& scene);
/// The names of all languages, in the order in which they were added.
std::vector<std::string> languages(const Scene& scene);

/// The text in the current language, or unchanged if no table has it. Menus, labels and dialogue call this themselves.
std::string translate(const Scene& scene, std::string_view text);

} // namespace septet::ui
