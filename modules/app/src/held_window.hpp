#pragma once

#include <septet/engine/platform/window.hpp>

#include <memory>
#include <optional>

namespace septet::detail {

/// The window of one take. While it is held the real one is left alone: the last wish of each kind is met on release,
/// and messages and the clipboard's texts are dropped. It is held at first.
class HeldWindow final : public IWindow {
public:
    explicit HeldWindow(std::shared_ptr<IWindow> window) : window_(std::move(window)) {}

    void hold() { held_ = true; }
    void release();
    /// Overrides `set_relative_mouse` while it is on.
    void free_mouse(bool on);
    bool wants_relative_mouse() const { return relative_mouse_; }

    glm::ivec2 size() const override { return size_.value_or(window_->size()); }
    glm::ivec2 drawable_size() const override { return window_->drawable_size(); }
    void resize(glm::ivec2 size) override { wish(size_, size); }
    void set_title(std::string_view title) override { wish(title_, std::string(title)); }
    bool fullscreen() const override { return fullscreen_.value_or(window_->fullscreen()); }
    void set_fullscreen(bool on) override { wish(fullscreen_, on); }
    bool vsync() const override { return vsync_.value_or(window_->vsync()); }
    void set_vsync(bool on) override { wish(vsync_, on); }
    void set_relative_mouse(bool on) override;
    std::string clipboard() const override { return window_->clipboard(); }
    void set_clipboard(std::string_view text) override;
    void show_message(std::string_view title, std::string_view text) override;
    void present() override { window_->present(); }

private:
    template <class T> void wish(std::optional<T>& kind, T value) {
        kind = std::move(value);
        if (!held_) meet_wishes();
    }
    void meet_wishes();

    std::shared_ptr<IWindow> window_;
    bool held_ = true;
    bool relative_mouse_ = false;
    bool mouse_freed_ = false;
    std::optional<glm::ivec2> size_;
    std::optional<std::string> title_;
    std::optional<bool> fullscreen_;
    std::optional<bool> vsync_;
};

} // namespace septet::detail
