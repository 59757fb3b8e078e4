#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace septet::editor {

/// What can be undone and redone.
class History {
public:
    static constexpr std::size_t max_steps = 1000;

    struct Step {
        std::string label{};
        std::function<void()> redo{};
        std::function<void()> undo{};
    };

    /// Notes a step that has been done. Until `end_gesture`, those with the same label make one, as a drag should.
    void record(Step step);
    void end_gesture() { in_gesture_ = false; }

    /// Null if there is none.
    const Step* next_undo() const { return done_.empty() ? nullptr : &done_.back(); }
    const Step* next_redo() const { return undone_.empty() ? nullptr : &undone_.back(); }
    /// A step that throws is dropped, so that it does not block those behind it.
    void undo();
    void redo();

private:
    std::deque<Step> done_;
    std::vector<Step> undone_;
    bool in_gesture_ = false;
};

class GuiInput;
class Status;

/// The Undo and Redo buttons and their keys.
void show_history_buttons(History& history, const GuiInput& input, Status& status);

} // namespace septet::editor
