#include "desk.hpp"

namespace septet::test {

Desk::Desk(StateSetup setup, Services services, bool open)
    : overlay(editor::create_inspector({.open = open})), setup_(std::move(setup)), services_(std::move(services)) {
    restart();
}

void Desk::restart() {
    stack_ = std::make_unique<StateStack>(services_);
    stack_->push(setup_);
    step();
    pictures(2);
}

void Desk::step(int frames) {
    for (int i = 0; i < frames; ++i) stack_->step();
    pictures(2);
}

void Desk::pictures(int count) {
    for (int i = 0; i < count; ++i) {
        renderer.words.clear();
        const std::optional<GameView> pane = overlay->game_view();
        stack_->render(renderer, {.target = pane ? pane->target : nullptr, .debug_draw = overlay->wants_debug_draw()});
        overlay->draw(*this, renderer, 0.1F); // long enough that two clicks are no double click
    }
}

const Words* Desk::find(std::string_view text) const {
    const auto& words = renderer.words;
    const auto found = std::find_if(words.rbegin(), words.rend(), [&](const Words& each) { return each.text == text; });
    return found == words.rend() ? nullptr : &*found;
}

std::string Desk::screen() const {
    std::string all;
    for (const Words& words : renderer.words) all += words.text + "\n";
    return all;
}

const Words& Desk::at(std::string_view text) const {
    if (const Words* found = find(text)) return *found;
    throw Error("\"" + std::string(text) + "\" is not on the screen, which has:\n" + screen());
}

const Words& Desk::beside(std::string_view text, std::size_t skipped) const {
    const Rect name = at(text).box;
    std::map<float, const Words*> row;
    for (const Words& words : renderer.words) {
        if (std::abs(words.box.top() - name.top()) < 3 && words.box.left() > name.left())
            row[words.box.left()] = &words;
    }
    if (skipped >= row.size()) throw Error("nothing is beside \"" + std::string(text) + "\" in:\n" + screen());
    return *std::next(row.begin(), static_cast<std::ptrdiff_t>(skipped))->second;
}

glm::vec2 Desk::in_window(glm::vec2 point) {
    const Rect area = overlay->game_view().value().area;
    return area.position + point / glm::vec2(std::as_const(scene()).singleton<Screen>().size) * area.size;
}

void Desk::click(glm::vec2 point, MouseButton button) {
    overlay->handle(device::MouseMoved{point});
    overlay->handle(device::MouseChanged{button, true});
    overlay->handle(device::MouseChanged{button, false});
    pictures(6);
}

void Desk::hover(glm::vec2 point) {
    overlay->handle(device::MouseMoved{point});
    pictures(3);
}

void Desk::drag(glm::vec2 from, glm::vec2 to) {
    overlay->handle(device::MouseMoved{from});
    overlay->handle(device::MouseChanged{MouseButton::left, true});
    pictures(2);
    hover(glm::mix(from, to, 0.5F));
    hover(to);
    overlay->handle(device::MouseChanged{MouseButton::left, false});
    pictures(3);
}

bool Desk::press(Key key, bool with_control) {
    if (with_control) overlay->handle(device::KeyChanged{Key::left_control, true});
    const bool kept = overlay->handle(device::KeyChanged{key, true});
    overlay->handle(device::KeyChanged{key, false});
    if (with_control) overlay->handle(device::KeyChanged{Key::left_control, false});
    pictures(5);
    return kept;
}

void Desk::type(const std::string& text) {
    overlay->handle(device::TextTyped{text});
    pictures(3);
}

void Desk::enter(glm::vec2 point, const std::string& text) {
    click(point);
    press(Key::a, true);
    text.empty() ? static_cast<void>(press(Key::del)) : type(text);
    press(Key::enter);
}

} // namespace septet::test
