#pragma once

#include <cstdint>
#include <variant>

namespace septet {

inline constexpr int max_players = 8;

// clang-format off
/// A key by its place, named as on a US keyboard: `Key::w` is above `Key::s` in every layout.
enum class Key : std::uint8_t {
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    left, right, up, down, space, enter, escape, tab, backspace, insert, del, home, end, page_up, page_down,
    left_shift, right_shift, left_control, right_control, left_alt, right_alt, caps_lock,
    minus, equals, left_bracket, right_bracket, backslash, semicolon, apostrophe, grave, comma, period, slash,
    keypad0, keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9,
    keypad_enter, keypad_plus, keypad_minus, keypad_multiply, keypad_divide, keypad_period,
    keypad_equals, keypad_comma, num_lock, scroll_lock, print_screen, pause, left_meta, right_meta, menu,
    f13, f14, f15, f16, f17, f18, f19, f20, f21, f22, f23, f24,
    iso_backslash, // beside the left Shift on European keyboards
    ro, yen, kana, convert, no_convert, hangul, hanja,
};

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// A gamepad's buttons. Face buttons are named by their place: `south` is A on an Xbox pad. The values from
/// `left_trigger` on are triggers and sticks that are pushed past half way, which `Input` works out from the axes.
enum class PadButton : std::uint8_t {
    south, east, west, north, back, start, left_shoulder, right_shoulder, left_stick, right_stick,
    dpad_left, dpad_right, dpad_up, dpad_down,
    left_trigger, right_trigger,
    left_stick_left, left_stick_right, left_stick_up, left_stick_down,
    right_stick_left, right_stick_right, right_stick_up, right_stick_down,
};
// clang-format on

/// Anything that an action can be bound to.
using Control = std::variant<Key, MouseButton, PadButton>;

enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

} // namespace septet
