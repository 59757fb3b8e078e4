#include <septet/app/playtest.hpp>

#include "playback.hpp"

#include <septet/app/game_loop.hpp>
#include <septet/app/run.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/input/clickables.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/sdl/window.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace septet {
namespace {

std::string picture_difference(const Image& got, const Image& wanted, int tolerance) {
    if (got.size() != wanted.size()) {
        return fmt::format("the picture is {} by {}, not {} by {}", got.size().x, got.size().y, wanted.size().x,
                           wanted.size().y);
    }
    std::size_t count = 0;
    std::string first;
    for (int y = 0; y < got.size().y; ++y) {
        for (int x = 0; x < got.size().x; ++x) {
            const Color a = got.at({x, y});
            const Color b = wanted.at({x, y});
            const int gap =
                std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
            if (gap > tolerance && count++ == 0)
                first = fmt::format("{}, {}, which is {} and not {}", x, y, a.to_string(), b.to_string());
        }
    }
    return count == 0 ? "" : fmt::format("{} of its pixels differ, the first at {}", count, first);
}

} // namespace

struct Playtest::Parts {
    glm::ivec2 window_size{};
    std::shared_ptr<IRenderer> renderer;
    std::vector<std::string> warnings;
    std::optional<detail::Timeline> timeline;
    std::optional<detail::Playback> playback;

    bool scene_given = false; ///< From then on the test may change the game at any time.

    void begin_watch() const {
        if (scene_given && timeline->run()->can_save()) timeline->run()->arena()->begin_watch();
    }

    /// For all that the engine itself does to the game, so that any other change is known to be the test's.
    template <class Action> auto unwatched(const Action& action) {
        struct Resume {
            Parts& parts;
            ~Resume() { parts.begin_watch(); }
        };
        detail::Run& run = *timeline->run();
        if (run.arena() && run.end_watch() != detail::IArena::Change::none) timeline->leave_replay_path();
        const Resume resume{*this};
        return action();
    }

    template <class Give> void give_input(const Give& give) {
        unwatched([&] {
            if (timeline->run()->input().playing()) timeline->drop_future();
            give(timeline->run()->input());
        });
    }
};

Playtest::Playtest(StateSetup setup, const PlaytestOptions& options) : parts_(std::make_unique<Parts>()) {
    if (options.steps_a_second < 1) throw Error("PlaytestOptions: steps_a_second must be at least 1");
    Recording recording;
    if (!options.input.empty()) recording = Recording::parse(DiskFilesystem().read(options.input), options.input);
    Services services;
    services.files = std::make_shared<DiskFilesystem>(std::vector{options.assets});
    services.warn = [&warnings = parts_->warnings](std::string_view message) { warnings.emplace_back(message); };
    services.seed = options.seed.value_or(recording.seed.value_or(0));
    services.dt = 1.0F / static_cast<float>(options.steps_a_second);
    if (!options.start.map.empty()) recording.flags["--map"] = {options.start.map};
    if (!options.start.spawn.empty()) recording.flags["--spawn"] = {options.start.spawn};

    parts_->window_size = options.window_size;
    detail::RunContext context{.services = services.completed(),
                               .start = options.start,
                               .keyframe_bytes = AppOptions{}.snapshot_megabytes << 20U};
    detail::Timeline& timeline = parts_->timeline.emplace(std::move(context), std::move(recording), std::move(setup));
    parts_->playback.emplace(timeline, detail::PlaybackOptions{});
    timeline.begin();
}

Playtest::~Playtest() = default;

void Playtest::press(std::string_view action, int player) {
    parts_->give_input([&](Input& input) { input.press(action, player); });
}

void Playtest::release(std::string_view action, int player) {
    parts_->give_input([&](Input& input) { input.release(action, player); });
}

void Playtest::set_axis(std::string_view name, glm::vec2 value, int player) {
    parts_->give_input([&](Input& input) { input.set_axis(name, value, player); });
}

void Playtest::point(glm::vec2 position) {
    parts_->give_input([&](Input& input) { input.feed(device::MouseMoved{position}); });
}

void Playtest::tap(std::string_view action, int player) {
    press(action, player);
    step();
    release(action, player);
    step();
}

glm::vec2 Playtest::point_of(std::string_view label) {
    const Scene* stepping = parts_->timeline->states().stepping_scene();
    return point_to_click(stepping != nullptr ? *stepping : scene(), label);
}

void Playtest::click(std::string_view label) {
    point(point_of(label));
    tap("click");
}

void Playtest::drag(std::string_view label, std::string_view onto) {
    point(point_of(label));
    const glm::vec2 end = point_of(onto);
    press("click");
    step();
    point(end);
    step();
    release("click");
    step();
}

void Playtest::type(std::string_view text) {
    parts_->give_input([&](Input& input) { input.feed(device::TextTyped{std::string(text)}); });
    step();
}

void Playtest::type(Edit key) {
    parts_->give_input([&](Input& input) { input.feed(device::TextEdited{{key}}); });
    step();
}

bool Playtest::step(std::uint64_t frames) {
    return parts_->unwatched([&] {
        while (frames > 0 && parts_->playback->advance()) --frames;
        return frames == 0;
    });
}

bool Playtest::step_until(FunctionRef<bool()> done, float seconds) {
    for (std::uint64_t left = scene().frames_in(seconds); !done(); --left) {
        if (left == 0 || !step()) return false;
    }
    return true;
}

void Playtest::seek(std::uint64_t frame) {
    parts_->unwatched([&] {
        parts_->timeline->seek(frame);
        parts_->timeline->continue_seek([] { return false; });
    });
}

Playtest::Snapshot Playtest::snapshot() {
    return parts_->unwatched([&] {
        const detail::Run& run = *parts_->timeline->run();
        if (!run.arena()) throw Error("Playtest::snapshot: this program has no snapshots; link it to septet::rollback");
        if (!run.can_save()) {
            throw Error("Playtest::snapshot: the test has changed the scene in a way that allocates, and no snapshot "
                        "would have that memory; make such changes inside Playtest::edit");
        }
        Snapshot made;
        made.branch_ = std::make_shared<const detail::Timeline::Branch>(parts_->timeline->branch());
        return made;
    });
}

void Playtest::restore(const Snapshot& snapshot) {
    if (!snapshot.branch_) throw Error("Playtest::restore: that snapshot is empty; get one from Playtest::snapshot");
    const auto& branch = *static_cast<const detail::Timeline::Branch*>(snapshot.branch_.get());
    parts_->unwatched([&] { parts_->timeline->return_to(branch); });
}

void Playtest::edit(FunctionRef<void(Scene&)> change) {
    Scene& top = scene();
    parts_->unwatched([&] {
        parts_->timeline->leave_replay_path();
        const auto beside = ArenaScope::beside(&top);
        change(top);
    });
}

std::uint64_t Playtest::frame() const {
    return parts_->timeline->frame();
}

std::uint64_t Playtest::last_frame() const {
    return parts_->timeline->last_frame();
}

Scene& Playtest::scene() {
    Scene* top = parts_->timeline->states().top_scene();
    if (top == nullptr) throw Error("the game has had no scene");
    if (!std::exchange(parts_->scene_given, true)) parts_->begin_watch();
    return *top;
}

std::span<const std::string> Playtest::warnings() const {
    return parts_->warnings;
}

Recording Playtest::recording() const {
    return Recording::parse(parts_->timeline->recording_text(), "");
}

Image Playtest::screenshot() {
    std::shared_ptr<IRenderer>& renderer = parts_->renderer;
    return parts_->unwatched([&] {
        if (!renderer) {
            renderer = sdl::create_offscreen_renderer(parts_->window_size);
            if (detail::linked_rollback() != nullptr) renderer = detail::linked_rollback()->wrap(renderer);
        }
        return GameLoop(*parts_->playback, *renderer, nullptr, {}).screenshot();
    });
}

std::string Playtest::screenshot_difference(const std::string& file, int tolerance) {
    DiskFilesystem disk;
    const Image picture = screenshot();
    const std::string difference = disk.exists(file)
                                       ? picture_difference(picture, Image::decode(disk.read(file), file), tolerance)
                                       : "no such file";
    const std::string fresh = file.substr(0, file.size() - path_extension(file).size()) + ".new.png";
    if (difference.empty()) {
        disk.remove(fresh);
        return {};
    }
    disk.write(fresh, picture.to_png());
    return fmt::format("{}: {}; if {} is right, rename it", file, difference, fresh);
}

} // namespace septet
