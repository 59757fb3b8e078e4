#include "run_window.hpp"

#include <utility>

namespace septet::detail {

void RunWindow::resume() {
    suspended_ = false;
    apply_requests();
    set_relative_mouse(relative_mouse_);
}

void RunWindow::apply_requests() {
    if (const auto size = std::exchange(size_, {})) window_->resize(*size);
    if (const auto title = std::exchange(title_, {})) window_->set_title(*title);
    if (const auto on = std::exchange(fullscreen_, {})) window_->set_fullscreen(*on);
    if (const auto on = std::exchange(vsync_, {})) window_->set_vsync(*on);
    if (const auto cursor = std::exchange(cursor_, {})) window_->set_cursor(*cursor);
}

void RunWindow::free_mouse(bool on) {
    if (std::exchange(mouse_freed_, on) != on) set_relative_mouse(relative_mouse_);
}

void RunWindow::set_relative_mouse(bool on) {
    relative_mouse_ = on;
    if (!suspended_) window_->set_relative_mouse(on && !mouse_freed_);
}

void RunWindow::set_clipboard(std::string_view text) {
    if (!suspended_) window_->set_clipboard(text);
}

void RunWindow::show_message(std::string_view title, std::string_view text) {
    if (!suspended_) window_->show_message(title, text);
}

} // namespace septet::detail
