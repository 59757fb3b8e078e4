#include <support/display.hpp>

#include <septet/engine/base/error.hpp>

#include <algorithm>

namespace septet::test {

VirtualDisplay::VirtualDisplay(glm::ivec2 size)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", home_.path(),
               "-screen", "0", std::to_string(size.x) + "x" + std::to_string(size.y) + "x24"}) {
    if (!eventually([this] { return server_.out().ends_with('\n'); })) throw Error("Xvfb: did not start");
    name_ = ":" + server_.out();
    name_.pop_back();
}

ProcessOptions VirtualDisplay::options() const {
    return {.environment = {{"DISPLAY", name_},
                            {"WAYLAND_DISPLAY", std::nullopt},
                            {"SDL_VIDEODRIVER", std::nullopt},
                            {"SDL_AUDIODRIVER", "dummy"},
                            {"XDG_DATA_HOME", home_.path()}}};
}

std::string VirtualDisplay::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    const Outcome outcome = run_program(arguments, options());
    if (outcome.status != 0) throw Error("xdotool " + arguments.at(1) + ": failed: " + outcome.err);
    return outcome.out.substr(0, outcome.out.find_last_not_of('\n') + 1);
}

std::string VirtualDisplay::focus(const std::string& title) const {
    std::string id;
    const bool focused = eventually([&] {
        const std::string found = run_program({"xdotool", "search", "--onlyvisible", "--name", title}, options()).out;
        id = found.substr(0, found.find('\n'));
        return !id.empty() && run_program({"xdotool", "windowfocus", "--sync", id}, options()).status == 0;
    });
    if (!focused) throw Error("no window is named " + title);
    return id;
}

Image VirtualDisplay::picture() const {
    // An XWD file: a header of big-endian words, a colour table, and then the pixels as blue, green, red, unused.
    const std::string file = home_.read("Xvfb_screen0");
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(file.data());
    const auto word = [bytes](std::ptrdiff_t index) {
        const std::uint8_t* at = bytes + index * 4;
        return at[1] << 16 | at[2] << 8 | at[3];
    };
    const std::ptrdiff_t table_entries = word(19);
    const std::uint8_t* next = bytes + word(0) + table_entries * 12;
    Image image({word(4), word(5)});
    for (Color& pixel : image.pixels()) {
        pixel = {next[2], next[1], next[0], 255};
        next += 4;
    }
    return image;
}

IntRect box_of(const Image& picture, Color color) {
    const glm::ivec2 size = picture.size();
    const Color* next = picture.pixels().data();
    glm::ivec2 first = size;
    glm::ivec2 last(-1);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            if (*next++ != color) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), std::max(last.y, y)};
        }
    }
    return last.x < 0 ? IntRect{} : IntRect{first, last - first + 1};
}

} // namespace septet::test
