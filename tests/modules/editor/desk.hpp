#pragma once

#include <septet/editor.hpp>

#include "reading.hpp"

namespace septet::test {

/// A game under the editor's overlay, and a user's hands and eyes. It stands in for `run`, and steps only when told.
class Desk final : public IPlayback {
public:
    explicit Desk(StateSetup setup, Services services = with_files({}), bool open = true);

    Scene& scene() { return *stack_->top_scene(); }
    /// Makes the stack anew with the same files, as a rewind or the next run would.
    void restart();
    void step(int frames = 1);
    void pictures(int count = 1);

    // The eyes. A text is the whole of what stands together on a line.

    bool shows(std::string_view text) const { return find(text) != nullptr; }
    /// All the text on the screen, a line for each.
    std::string screen() const;
    /// Throws if it is not there. Of several, the last drawn.
    const Words& at(std::string_view text) const;
    /// What stands to the right of a text: the next thing, or a later one.
    const Words& beside(std::string_view text, std::size_t skipped = 0) const;
    /// Where a point of the game's `Screen` is in the window.
    glm::vec2 in_window(glm::vec2 point);

    // The hands. Each sends all its events at once, and then waits for them to take effect.

    void click(glm::vec2 point, MouseButton button = MouseButton::left);
    void click(std::string_view text) { click(at(text).box.center()); }
    void click(const char* text) { click(std::string_view(text)); }
    /// The box that stands before a text.
    void tick(std::string_view text) { click(at(text).box.position + glm::vec2(Desk::box_offset, 6)); }
    void hover(glm::vec2 point);
    void drag(glm::vec2 from, glm::vec2 to);
    /// Gives whether the overlay kept it from the game.
    bool press(Key key, bool with_control = false);
    void type(const std::string& text);
    /// Replaces the text of the field at that point, and presses Enter.
    void enter(glm::vec2 point, const std::string& text);
    /// The same for the field beside a name.
    void set(std::string_view name, const std::string& text) { enter(beside(name).box.center(), text); }

    StateStack& states() override { return *stack_; }
    bool paused() const override { return is_paused; }
    void set_paused(bool on) override { is_paused = on; }
    void step_once() override { ++steps_asked; }
    float time_scale() const override { return scale; }
    void set_time_scale(float given) override { scale = given; }
    std::uint64_t last_frame() const override { return stack_->frame(); }
    void seek(std::uint64_t frame) override { seeks.push_back(frame); }
    std::optional<float> seek_progress() const override { return progress; }
    void mark_edited() override { was_edited = true; }
    bool edited() const override { return was_edited; }
    std::span<const std::string> problems() const override { return reload_problems; }

    ReadingRenderer renderer{{960, 540}};
    std::unique_ptr<IOverlay> overlay;
    bool is_paused = false;
    bool was_edited = false;
    int steps_asked = 0;
    float scale = 1;
    std::vector<std::uint64_t> seeks;
    std::optional<float> progress;
    std::vector<std::string> reload_problems;

private:
    static constexpr float box_offset = -12;

    const Words* find(std::string_view text) const;

    StateSetup setup_;
    Services services_;
    std::unique_ptr<StateStack> stack_;
};

} // namespace septet::test
