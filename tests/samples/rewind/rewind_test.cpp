// What holds for every sample that is built, with its playthrough, or else with keys pressed at random.

#include <support/process.hpp>
#include <support/test.hpp>

#include <iterator>
#include <sstream>

#include <septet/engine/input/recording.hpp>

namespace septet::test {
namespace {

std::vector<std::string> sample_names() {
    std::istringstream names(SEPTET_SAMPLE_NAMES);
    return {std::istream_iterator<std::string>(names), {}};
}

Recording random_keys() {
    Recording keys{.seed = 3, .frames = 240};
    Random random(3);
    const std::array actions{"left", "right", "up", "down", "jump", "attack"};
    for (std::uint64_t frame = 0; frame < keys.frames; frame += 4) {
        const auto kind = random.chance(0.6F) ? InputChange::Kind::press : InputChange::Kind::release;
        keys.changes.push_back({.frame = frame, .kind = kind, .name = random.pick(actions)});
    }
    return keys;
}

struct Sample {
    /// Enough to reach far into each game, and quick in the largest.
    static constexpr std::uint64_t most_frames = 4000;

    std::string name;
    TempFolder folder{};
    std::string playthrough = project_file("tests/playthroughs/" + name + ".input");
    std::string input =
        DiskFilesystem().exists(playthrough) ? playthrough : folder.write("keys.input", random_keys().to_text());
    std::uint64_t frames = std::min(Recording::parse(DiskFilesystem().read(input), input).frames, most_frames);

    Outcome run(std::uint64_t stop, std::vector<std::string> flags) const {
        flags.insert(flags.begin(),
                     {built("septet-" + name), "--headless", "--input", input, "--frames", std::to_string(stop)});
        Outcome outcome = run_program(flags, {.folder = folder.path()});
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome;
    }

    std::string dump_at(std::uint64_t stop, const std::vector<std::uint64_t>& seeks = {}) const {
        std::vector<std::string> flags{"--dump", "state.json"};
        for (const std::uint64_t frame : seeks) flags.insert(flags.end(), {"--seek", std::to_string(frame)});
        run(stop, flags);
        return folder.read("state.json");
    }
};

} // namespace

TEST_CASE("in every sample, a rewind to a frame gives the dump of a straight run to it, and so does playing on") {
    const Sample sample{GENERATE(from_range(sample_names()))};
    INFO(sample.name);
    const std::uint64_t middle = sample.frames * 2 / 3;
    const std::string straight = sample.dump_at(middle);
    // In parentheses, since a failure would print two whole dumps.
    CHECK((sample.dump_at(middle, {sample.frames, middle}) == straight));
    CHECK((sample.dump_at(middle, {middle / 2, 0, middle / 3, middle / 4}) == straight));
}

TEST_CASE("every playthrough passes --check-determinism") {
    const Sample sample{GENERATE(from_range(sample_names()))};
    INFO(sample.name);
    if (sample.input == sample.playthrough)
        CHECK_THAT(sample.run(sample.frames / 2, {"--check-determinism"}).out, mentions("two plays agree"));
}

TEST_CASE("every sample passes --check-rollback, on two threads") {
    const Sample sample{GENERATE(from_range(sample_names()))};
    INFO(sample.name);
    // `./dev test rollbacks` plays the whole of each playthrough.
    const std::uint64_t frames = std::min<std::uint64_t>(sample.frames, 400);
    CHECK_THAT(sample.run(frames, {"--check-rollback", "--threads", "2"}).out, mentions("agrees with a straight one"));
}

} // namespace septet::test
