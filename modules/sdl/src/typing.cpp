#include "typing.hpp"

#include "subsystem.hpp"

namespace septet::sdl {
namespace {

TextEdit pasted_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return {Edit::type, text ? text.get() : ""};
}

/// A shortcut goes by the letter on the key, or by its place where the layout has no Latin letters.
std::optional<TextEdit> shortcut_of(const SDL_Keysym& key) {
    const bool latin = key.sym >= 0 && key.sym < 0x250;
    switch (latin ? key.sym : SDLK_a + static_cast<int>(key.scancode) - SDL_SCANCODE_A) {
    case SDLK_a: return {{Edit::select_all}};
    case SDLK_c: return {{Edit::copy}};
    case SDLK_x: return {{Edit::cut}};
    case SDLK_v: return pasted_text();
    default: return {};
    }
}

} // namespace

std::optional<TextEdit> edit_of(const SDL_KeyboardEvent& key) {
    const bool shift = (key.keysym.mod & KMOD_SHIFT) != 0;
    // AltGr, which types letters, counts as Ctrl and Alt on Windows.
    const bool control = (key.keysym.mod & KMOD_CTRL) != 0 && (key.keysym.mod & KMOD_ALT) == 0;
    const auto move = [&](Edit plain, Edit selecting) { return TextEdit{shift ? selecting : plain}; };
    const auto once = [&](Edit edit) { return key.repeat == 0 ? std::optional(TextEdit{edit}) : std::nullopt; };
    switch (key.keysym.sym) {
    case SDLK_LEFT:
        return control ? move(Edit::word_left, Edit::select_word_left) : move(Edit::left, Edit::select_left);
    case SDLK_RIGHT:
        return control ? move(Edit::word_right, Edit::select_word_right) : move(Edit::right, Edit::select_right);
    case SDLK_HOME: return move(Edit::home, Edit::select_home);
    case SDLK_END: return move(Edit::end, Edit::select_end);
    case SDLK_BACKSPACE: return {{control ? Edit::backspace_word : Edit::backspace}};
    case SDLK_DELETE: return {{Edit::del}};
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return once(Edit::accept);
    case SDLK_ESCAPE: return once(Edit::cancel);
    case SDLK_TAB: return once(shift ? Edit::previous : Edit::next);
    default: return control ? shortcut_of(key.keysym) : std::nullopt;
    }
}

} // namespace septet::sdl
