#pragma once

#include <septet/engine/platform/window.hpp>

#include <memory>
#include <optional>

namespace septet::detail {

/// The window of one run. While it is suspended the real one is left alone: the last request of each kind is applied
/// when it resumes, and messages and the clipboard's texts are dropped. It is suspended at first.
class RunWindow final : public IWindow {
public:
    /// What the game has last asked for, of the things that a snapshot takes back.
    struct Wanted {
        std::shared_ptr<const std::string> title{};
        std::shared_ptr<const Cursor> cursor{};
        bool relative_mouse = false;
    };

    /// Unless it `follows_settings`, its size, fullscreen and vsync stay as they are, since the settings are another's.
    RunWindow(std::shared_ptr<IWindow> window, bool follows_settings)
        : window_(std::move(window)), follows_settings_(follows_settings) {}

    void suspend() { suspended_ = true; }
    void resume();
    /// Overrides `set_relative_mouse` while it is on.
    void free_mouse(bool on);
    const Wanted& wanted() const { return wanted_; }
    /// While it is suspended.
    void restore(const Wanted& wanted) { wanted_ = wanted; }

    glm::ivec2 size() const override { return size_.value_or(window_->size()); }
    glm::ivec2 drawable_size() const override { return window_->drawable_size(); }
    void resize(glm::ivec2 size) override { request(size_, size); }
    void set_title(std::string_view title) override;
    bool fullscreen() const override { return fullscreen_.value_or(window_->fullscreen()); }
    void set_fullscreen(bool on) override { request(fullscreen_, on); }
    bool vsync() const override { return vsync_.value_or(window_->vsync()); }
    void set_vsync(bool on) override { request(vsync_, on); }
    void set_relative_mouse(bool on) override;
    void set_cursor(const Cursor& cursor) override;
    std::string clipboard() const override { return window_->clipboard(); }
    void set_clipboard(std::string_view text) override;
    void show_message(std::string_view title, std::string_view text) override;
    void present() override { window_->present(); }

private:
    template <class T> void request(std::optional<T>& kind, T value) {
        if (follows_settings_) kind = value;
        apply_requests();
    }
    void apply_requests();

    std::shared_ptr<IWindow> window_;
    bool follows_settings_;
    bool suspended_ = true;
    bool mouse_freed_ = false;
    Wanted wanted_;
    Wanted applied_;
    std::optional<glm::ivec2> size_;
    std::optional<bool> fullscreen_;
    std::optional<bool> vsync_;
};

} // namespace septet::detail
