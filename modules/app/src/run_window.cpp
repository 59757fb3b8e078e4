#include "run_window.hpp"

#include <septet/engine/platform/arena.hpp>

#include <utility>

namespace septet::detail {

void RunWindow::resume() {
    suspended_ = false;
    apply_requests();
    set_relative_mouse(wanted_.relative_mouse);
}

void RunWindow::apply_requests() {
    if (suspended_) return;
    const auto outside = ArenaScope::outside();
    if (const auto size = std::exchange(size_, {})) window_->resize(*size);
    if (wanted_.title && wanted_.title != applied_.title) window_->set_title(*wanted_.title);
    if (const auto on = std::exchange(fullscreen_, {})) window_->set_fullscreen(*on);
    if (const auto on = std::exchange(vsync_, {})) window_->set_vsync(*on);
    if (wanted_.cursor != applied_.cursor) window_->set_cursor(wanted_.cursor ? *wanted_.cursor : Cursor{});
    applied_ = wanted_;
}

void RunWindow::set_title(std::string_view title) {
    const auto outside = ArenaScope::outside();
    wanted_.title = std::make_shared<const std::string>(title);
    apply_requests();
}

void RunWindow::set_cursor(const Cursor& cursor) {
    const auto outside = ArenaScope::outside();
    wanted_.cursor = std::make_shared<const Cursor>(cursor);
    apply_requests();
}

void RunWindow::free_mouse(bool on) {
    if (std::exchange(mouse_freed_, on) != on) set_relative_mouse(wanted_.relative_mouse);
}

void RunWindow::set_relative_mouse(bool on) {
    const auto outside = ArenaScope::outside();
    wanted_.relative_mouse = on;
    if (!suspended_) window_->set_relative_mouse(on && !mouse_freed_);
}

void RunWindow::set_clipboard(std::string_view text) {
    const auto outside = ArenaScope::outside();
    if (!suspended_) window_->set_clipboard(text);
}

void RunWindow::show_message(std::string_view title, std::string_view text) {
    const auto outside = ArenaScope::outside();
    if (!suspended_) window_->show_message(title, text);
}

} // namespace septet::detail
