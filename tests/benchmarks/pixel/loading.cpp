// Ten times the frames and tags should take ten times as long to load.

#include "ratios.hpp"

#include <septet/engine.hpp>
#include <septet/pixel.hpp>

namespace septet::bench {
namespace {

/// An export of sprites that each have four frames, two tags, an event and a pivot.
std::string atlas_of(int sprites) {
    const Value::Object box{{"x", 0}, {"y", 0}, {"w", 1}, {"h", 1}};
    Value::Object frames;
    Value::List tags;
    for (int sprite = 0; sprite < sprites; ++sprite) {
        for (int frame = 0; frame < 4; ++frame) {
            frames.emplace_back("s" + std::to_string(sprite) + " " + std::to_string(frame) + ".aseprite",
                                Value::Object{{"frame", box}});
        }
        tags.emplace_back(Value::Object{{"name", "idle"}, {"from", 0}, {"to", 1}});
        tags.emplace_back(Value::Object{{"name", "walk"}, {"from", 2}, {"to", 3}});
    }
    const auto each = [&](std::string_view json) {
        return Value::List(static_cast<std::size_t>(sprites), parse_json(json, "atlas"));
    };
    const Value::Object meta{
        {"image", "atlas.png"},
        {"frameTags", tags},
        {"layers", each(R"({"name": "body", "cels": [{"frame": 3, "data": "step"}]})")},
        {"slices", each(R"({"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]})")}};
    return to_json(Value::Object{{"frames", frames}, {"meta", meta}});
}

void load_atlas_of_2000_sprites(benchmark::State& state) {
    const auto files = std::make_shared<MemoryFilesystem>();
    files->write("atlas.png", Image({1, 1}).to_png());
    for (const int sprites : {200, 2000}) files->write(std::to_string(sprites) + ".json", atlas_of(sprites));
    Assets assets(files);
    const auto load = [&](int sprites) {
        const pixel::Sheet sheet = pixel::Sheet::load(assets, std::to_string(sprites) + ".json");
        if (sheet.clips().back().frames.back() != 4 * sprites - 1) state.SkipWithError("the last clip is misplaced");
    };
    by_turns(state, [&] { load(2000); }, [&] { load(200); });
}

BENCHMARK(load_atlas_of_2000_sprites)->UseManualTime();
const Ratio atlas_growth("load_atlas_of_2000_sprites", "load_atlas_of_2000_sprites/peer", 13);

} // namespace
} // namespace septet::bench
