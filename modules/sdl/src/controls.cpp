#include "controls.hpp"

#include <SDL.h>

#include <array>

namespace septet::sdl {

std::optional<Key> key_of(int scancode) {
    struct Row {
        int first;
        int last;
        Key first_key;
    };
    static constexpr std::array<Row, 5> rows{{{SDL_SCANCODE_A, SDL_SCANCODE_Z, Key::a},
                                              {SDL_SCANCODE_1, SDL_SCANCODE_9, Key::digit1},
                                              {SDL_SCANCODE_F1, SDL_SCANCODE_F12, Key::f1},
                                              {SDL_SCANCODE_F13, SDL_SCANCODE_F24, Key::f13},
                                              {SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9, Key::keypad1}}};
    for (const Row& row : rows) {
        if (scancode < row.first || scancode > row.last) continue;
        return static_cast<Key>(static_cast<int>(row.first_key) + scancode - row.first);
    }
    switch (scancode) {
    case SDL_SCANCODE_0: return Key::digit0;
    case SDL_SCANCODE_LEFT: return Key::left;
    case SDL_SCANCODE_RIGHT: return Key::right;
    case SDL_SCANCODE_UP: return Key::up;
    case SDL_SCANCODE_DOWN: return Key::down;
    case SDL_SCANCODE_SPACE: return Key::space;
    case SDL_SCANCODE_RETURN: return Key::enter;
    case SDL_SCANCODE_ESCAPE: return Key::escape;
    case SDL_SCANCODE_TAB: return Key::tab;
    case SDL_SCANCODE_BACKSPACE: return Key::backspace;
    case SDL_SCANCODE_INSERT: return Key::insert;
    case SDL_SCANCODE_DELETE: return Key::del;
    case SDL_SCANCODE_HOME: return Key::home;
    case SDL_SCANCODE_END: return Key::end;
    case SDL_SCANCODE_PAGEUP: return Key::page_up;
    case SDL_SCANCODE_PAGEDOWN: return Key::page_down;
    case SDL_SCANCODE_LSHIFT: return Key::left_shift;
    case SDL_SCANCODE_RSHIFT: return Key::right_shift;
    case SDL_SCANCODE_LCTRL: return Key::left_control;
    case SDL_SCANCODE_RCTRL: return Key::right_control;
    case SDL_SCANCODE_LALT: return Key::left_alt;
    case SDL_SCANCODE_RALT: return Key::right_alt;
    case SDL_SCANCODE_CAPSLOCK: return Key::caps_lock;
    case SDL_SCANCODE_MINUS: return Key::minus;
    case SDL_SCANCODE_EQUALS: return Key::equals;
    case SDL_SCANCODE_LEFTBRACKET: return Key::left_bracket;
    case SDL_SCANCODE_RIGHTBRACKET: return Key::right_bracket;
    case SDL_SCANCODE_BACKSLASH: return Key::backslash;
    case SDL_SCANCODE_SEMICOLON: return Key::semicolon;
    case SDL_SCANCODE_APOSTROPHE: return Key::apostrophe;
    case SDL_SCANCODE_GRAVE: return Key::grave;
    case SDL_SCANCODE_COMMA: return Key::comma;
    case SDL_SCANCODE_PERIOD: return Key::period;
    case SDL_SCANCODE_SLASH: return Key::slash;
    case SDL_SCANCODE_KP_0: return Key::keypad0;
    case SDL_SCANCODE_KP_ENTER: return Key::keypad_enter;
    case SDL_SCANCODE_KP_PLUS: return Key::keypad_plus;
    case SDL_SCANCODE_KP_MINUS: return Key::keypad_minus;
    case SDL_SCANCODE_KP_MULTIPLY: return Key::keypad_multiply;
    case SDL_SCANCODE_KP_DIVIDE: return Key::keypad_divide;
    case SDL_SCANCODE_KP_PERIOD: return Key::keypad_period;
    case SDL_SCANCODE_KP_EQUALS: return Key::keypad_equals;
    case SDL_SCANCODE_KP_COMMA: return Key::keypad_comma;
    case SDL_SCANCODE_NUMLOCKCLEAR: return Key::num_lock;
    case SDL_SCANCODE_SCROLLLOCK: return Key::scroll_lock;
    case SDL_SCANCODE_PRINTSCREEN: return Key::print_screen;
    case SDL_SCANCODE_PAUSE: return Key::pause;
    case SDL_SCANCODE_LGUI: return Key::left_meta;
    case SDL_SCANCODE_RGUI: return Key::right_meta;
    case SDL_SCANCODE_APPLICATION: return Key::menu;
    case SDL_SCANCODE_NONUSBACKSLASH: return Key::iso_backslash;
    case SDL_SCANCODE_INTERNATIONAL1: return Key::ro;
    case SDL_SCANCODE_INTERNATIONAL2: return Key::kana;
    case SDL_SCANCODE_INTERNATIONAL3: return Key::yen;
    case SDL_SCANCODE_INTERNATIONAL4: return Key::convert;
    case SDL_SCANCODE_INTERNATIONAL5: return Key::no_convert;
    case SDL_SCANCODE_LANG1: return Key::hangul;
    case SDL_SCANCODE_LANG2: return Key::hanja;
    default: return {};
    }
}

std::optional<MouseButton> mouse_button_of(int button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return MouseButton::left;
    case SDL_BUTTON_MIDDLE: return MouseButton::middle;
    case SDL_BUTTON_RIGHT: return MouseButton::right;
    case SDL_BUTTON_X1: return MouseButton::back;
    case SDL_BUTTON_X2: return MouseButton::forward;
    default: return {};
    }
}

std::optional<PadButton> pad_button_of(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return PadButton::south;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::east;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::west;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::north;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::back;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::left_shoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::right_shoulder;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::left_stick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::right_stick;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::dpad_left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::dpad_right;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::dpad_up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::dpad_down;
    default: return {};
    }
}

std::optional<PadAxis> pad_axis_of(int axis) {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: return PadAxis::left_x;
    case SDL_CONTROLLER_AXIS_LEFTY: return PadAxis::left_y;
    case SDL_CONTROLLER_AXIS_RIGHTX: return PadAxis::right_x;
    case SDL_CONTROLLER_AXIS_RIGHTY: return PadAxis::right_y;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return PadAxis::left_trigger;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return PadAxis::right_trigger;
    default: return {};
    }
}

} // namespace septet::sdl
