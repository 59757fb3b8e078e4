// Plays every sample with seeded random input. SEPTET_SOAK_FRAMES=100000 makes it long, and prints the figures.
// `-c NAME` plays only that sample.

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/engine/input/recording.hpp>

#include <cstdlib>
#include <iostream>
#include <iterator>
#include <sstream>

namespace septet::test {
namespace {

using Kind = InputChange::Kind;

std::vector<std::string> sample_names() {
    std::istringstream names(SEPTET_SAMPLE_NAMES);
    return {std::istream_iterator<std::string>(names), {}};
}

/// It pauses seldom, so that most of the time goes to the game and not to its menus.
Recording random_input(std::uint64_t frames, std::uint64_t seed) {
    const std::array directions{"left", "right", "up", "down"};
    const std::array deeds{"jump", "attack", "tool", "interact"};
    const std::array choices{"confirm", "confirm", "click", "cancel"};
    const std::array axes{"move", "aim"};
    const std::array keys{Key::q, Key::space, Key::escape}; // for a menu that is rebinding
    Recording input{.seed = seed, .frames = frames};
    Random random(seed);
    const auto some_frames = [&](int most) { return static_cast<std::uint64_t>(random.integer(1, most)); };
    for (std::uint64_t frame = 0; frame < frames; frame += some_frames(12)) {
        const int player = random.chance(0.15F) ? 1 : 0;
        const auto hold = [&](const char* action, int longest) {
            input.changes.push_back({.frame = frame, .kind = Kind::press, .player = player, .name = action});
            input.changes.push_back(
                {.frame = frame + some_frames(longest), .kind = Kind::release, .player = player, .name = action});
        };
        if (random.chance(0.3F)) hold(random.pick(directions), 90);
        if (random.chance(0.4F)) hold(random.pick(deeds), 20);
        if (random.chance(0.15F)) hold(random.pick(choices), 4);
        if (random.chance(0.004F)) hold("pause", 4);
        if (random.chance(0.05F)) {
            InputChange tilt{.frame = frame, .kind = Kind::axis, .player = player, .name = random.pick(axes)};
            tilt.value = {random.real(-1, 1), random.real(-1, 1)};
            input.changes.push_back(tilt);
            tilt.frame += some_frames(60);
            tilt.value = {};
            input.changes.push_back(tilt);
        }
        if (random.chance(0.1F)) {
            input.changes.push_back(
                {.frame = frame, .kind = Kind::pointer, .value = {random.real(-20, 660), random.real(-20, 380)}});
        }
        if (random.chance(0.02F)) {
            input.changes.push_back({.frame = frame, .kind = Kind::control, .control = random.pick(keys)});
        }
    }
    std::erase_if(input.changes, [&](const InputChange& change) { return change.frame >= frames; });
    std::ranges::stable_sort(input.changes, {}, &InputChange::frame);
    return input;
}

struct Played {
    std::uint64_t frames = 0;
    std::size_t changes = 0;
    std::size_t peak_kilobytes = 0;
};

/// Through `time`, since a child of this program would start with this program's peak.
Played play(const std::string& sample, const Recording& input, std::uint64_t frames) {
    const TempFolder folder;
    folder.write("random.input", input.to_text());
    // AddressSanitizer holds on to what is freed, by default up to 256 MB, which would look like growth.
    const char* given = std::getenv("ASAN_OPTIONS");
    const std::string sanitizer = std::string(given == nullptr ? "" : given) + ":quarantine_size_mb=1";
    const Outcome outcome =
        run_program({"time", "--format=%M", "--output=peak", built("septet-" + sample), "--headless", "--input",
                     "random.input", "--frames", std::to_string(frames), "--record", "seen.input"},
                    {.environment = {{"ASAN_OPTIONS", sanitizer}}, .folder = folder.path()});
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const Recording seen = Recording::parse(folder.read("seen.input"), "seen.input");
    return {seen.frames, seen.changes.size(), std::stoul(folder.read("peak"))};
}

/// Takes out the choices in the second before the game ended, one of which was to quit. While it keeps ending at about
/// the same place, ever more of those that follow go too.
class QuitRemover {
public:
    int quits = 0;

    void remove(Recording& input, std::uint64_t end) {
        constexpr std::uint64_t second = 60;
        ++quits;
        after_ = end < last_end_ + after_ + 5 * second ? 2 * after_ + second : 0;
        last_end_ = end;
        std::erase_if(input.changes, [&](const InputChange& change) {
            const bool chooses = change.name == "confirm" || change.name == "click" || change.name == "cancel";
            return chooses && change.kind == Kind::press && change.frame + second + after_ / 8 >= end &&
                   change.frame <= end + after_;
        });
    }

private:
    std::uint64_t last_end_ = 0;
    std::uint64_t after_ = 0;
};

/// Null unless a long run is asked for.
const char* asked_frames() {
    return std::getenv("SEPTET_SOAK_FRAMES");
}

std::uint64_t soak_frames() {
    return asked_frames() == nullptr ? 3000 : std::stoull(asked_frames());
}

/// Whenever the input quits the game, the game starts again with other input.
void play_many_games(const std::string& sample) {
    const std::uint64_t frames = soak_frames();
    int games = 0;
    for (std::uint64_t left = frames; left > 0; ++games) {
        INFO("seed " << 100 + games);
        const std::uint64_t played = play(sample, random_input(left, 100 + games), left).frames;
        REQUIRE((played > 0 && played <= left));
        left -= played;
    }
    if (asked_frames() != nullptr) std::cout << sample << ": " << frames << " frames in " << games << " games\n";
}

void measure_one_long_game(const std::string& sample) {
    const std::uint64_t frames = soak_frames();
    Recording input = random_input(frames, 7);
    QuitRemover remover;
    Played whole = play(sample, input, frames);
    for (; whole.frames < frames; whole = play(sample, input, frames)) {
        REQUIRE(remover.quits < 200);
        remover.remove(input, whole.frames);
    }
    const Played third = play(sample, input, frames / 3);
    if (asked_frames() != nullptr) {
        std::cout << sample << ": " << third.peak_kilobytes << " kB, then " << whole.peak_kilobytes << " kB, with "
                  << whole.changes - third.changes << " more changes of input and " << remover.quits
                  << " quits taken out" << '\n'
                  << std::flush;
    }

    // A game keeps all its input, for rewinding and for crash reports, and --record copies that to write it.
    const std::size_t input_kilobytes = (whole.changes - third.changes) * 256 / 1024;
    constexpr std::size_t slack_kilobytes = 4096; // for a screen or a map that is first reached late
    CHECK(whole.peak_kilobytes <= third.peak_kilobytes + input_kilobytes + slack_kilobytes);
}

} // namespace

TEST_CASE("every sample survives random input", "[crashes]") {
    for (const std::string& sample : sample_names()) {
        DYNAMIC_SECTION(sample) {
            play_many_games(sample);
        }
    }
}

TEST_CASE("no sample needs more memory at the end of one long game than after a third of it", "[memory]") {
    for (const std::string& sample : sample_names()) {
        DYNAMIC_SECTION(sample) {
            measure_one_long_game(sample);
        }
    }
}

} // namespace septet::test
