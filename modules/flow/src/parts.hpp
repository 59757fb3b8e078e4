#pragma once

#include <septet/engine/routines/task.hpp>
#include <septet/ui/painter.hpp>

namespace septet::flow {

/// Draws a notice along the bottom of the screen. "Saved" is shown only if the save has reached the disk.
void draw_notice(const Scene& scene, ui::Painter& paint, std::string_view notice, float opacity);

/// Scene component: a line under a screen's menu, until the next choice. It is not in the menu, whose size decides what
/// the pointer hits, because a replay draws another text.
struct ScreenNotice {
    std::string text;
};

/// Scene component: the pause menu is about to open, in this step.
struct PauseAsked {
    bool pending = false;
};

enum class SlotUse : std::uint8_t { new_game, load, save };

/// Gives one of the session's `SaveSlots`, or nothing if the player backs out. With several, a menu says what each
/// holds, and asks before another game's save is given up.
Task<std::string> choose_slot(Scene& scene, SlotUse use);

} // namespace septet::flow
