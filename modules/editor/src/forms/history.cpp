#include "forms/history.hpp"

#include "gui/gui_input.hpp"
#include "gui/widgets.hpp"

#include <utility>

namespace septet::editor {

void History::record(Step step) {
    undone_.clear();
    if (std::exchange(in_gesture_, true) && !done_.empty() && done_.back().label == step.label) {
        done_.back().redo = std::move(step.redo);
        return;
    }
    if (done_.size() == max_steps) done_.pop_front();
    done_.push_back(std::move(step));
}

void History::undo() {
    Step step = std::move(done_.back());
    done_.pop_back();
    in_gesture_ = false;
    step.undo();
    undone_.push_back(std::move(step));
}

void History::redo() {
    Step step = std::move(undone_.back());
    undone_.pop_back();
    in_gesture_ = false;
    step.redo();
    done_.push_back(std::move(step));
}

void show_history_buttons(History& history, const GuiInput& input, Status& status) {
    if (!ImGui::IsAnyItemActive()) history.end_gesture();
    const bool shortcut = input.modifiers().control && !ImGui::GetIO().WantTextInput;
    const bool shift = input.modifiers().shift;
    const auto offer = [&](const std::string& verb, const History::Step* step, bool by_key, const char* keys,
                           auto act) {
        const bool clicked = show_button(verb, step != nullptr);
        if (step == nullptr) return;
        const std::string what = verb + " " + step->label;
        show_tip(what + keys);
        if (!clicked && !(shortcut && by_key)) return;
        status.say(what);
        status.attempt(act);
    };
    offer("Undo", history.next_undo(), input.pressed(Key::z) && !shift, " (Ctrl+Z)", [&] { history.undo(); });
    ImGui::SameLine();
    const bool by_key = input.pressed(Key::y) || (input.pressed(Key::z) && shift);
    offer("Redo", history.next_redo(), by_key, " (Ctrl+Y)", [&] { history.redo(); });
}

} // namespace septet::editor
