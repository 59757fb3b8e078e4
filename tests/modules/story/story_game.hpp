#pragma once

#include <support/sprite_log.hpp>
#include <support/test.hpp>

#include <septet/engine/scripting/commands.hpp>
#include <septet/story.hpp>
#include <septet/ui.hpp>

namespace septet::story {

/// A scene with `StoryBundle`. Each picture has a width of its own, by which it is known when drawn.
struct StoryGame {
    Scene scene{test::with_files({{"calm.png", Image({30, 40}).to_png()},
                                  {"sad.png", Image({31, 40}).to_png()},
                                  {"day.png", Image({320, 180}).to_png()},
                                  {"night.png", Image({400, 180}).to_png()},
                                  {"fr.json", R"({"Tea?": "Du thé, {$name} ?"})"}})};
    std::vector<std::string> said;

    StoryGame() {
        scene.add_bundle<StoryBundle>();
        scene.on<LineSaid>([this](const LineSaid& line) { said.push_back(line.speaker + "|" + line.text); });
    }

    template <class Fn> RoutineHandle begin(Fn fn, std::string_view group = {}) {
        const RoutineHandle handle = scene.start(std::move(fn), group);
        scene.step();
        return handle;
    }
    RoutineHandle command(const std::string& name, const Value::List& args = {}) {
        return begin([this, name, args]() -> Routine { result = co_await run_command(scene, name, {}, args); });
    }
    void tap(std::string_view action, int times = 1) {
        for (int i = 0; i < times; ++i) {
            scene.input().press(action);
            scene.step();
            scene.input().release(action);
            scene.step();
        }
    }
    /// The quad of the picture that is so wide.
    std::optional<test::DrawnSprite> picture(int width) const {
        for (const auto& quad : test::sprites_of(scene)) {
            if (quad.texture_size.x == width) return quad;
        }
        return std::nullopt;
    }
    /// How many letters are on the screen in the colour of plain text.
    std::ptrdiff_t letters() const {
        return std::ranges::count(test::sprites_of(scene), scene.session<ui::Theme>().text, &test::DrawnSprite::color);
    }

    Value result;
};

} // namespace septet::story
