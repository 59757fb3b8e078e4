#include "command_line.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/platform/snapshots.hpp>
#include <septet/engine/states/match.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace septet::detail {
namespace {

/// CLI11 only sorts the words. Its conversions would read `010` as 8, and `1,5` by the locale.
class Parser {
public:
    Parser(const std::string& program, const AppOptions& options)
        : app_(options.description.empty() ? options.title : options.description, program) {
        app_.allow_extras();
        app_.set_help_flag("-h,--help", "Print this help");
        app_.get_formatter()->column_width(28);
    }

    void add_common(CommandLine& line, const std::vector<Argument>& own) {
        // A game's own flag comes before one of the same name that is newer than the game may be.
        const auto is_free = [&](const char* name) { return std::ranges::count(own, name, &Argument::name) == 0; };
        group_ = "Every game's options";
        add_flag("--headless", line.headless, "No window or sound, as fast as it can; touches no real save");
        add_number("--frames", line.frames, "Stop after N steps");
        add_number("--seed", line.seed, "The seed of all random numbers");
        add_number("--threads", line.threads, "Threads for parallel loops; by default one for each processor");
        add_file("--input", "FILE", line.input, "Play the input in a file: lines such as `30 press right`");
        add_file("--record", "FILE", line.record, "Write the input, seed, flags and starting saves, for --input");
        add_value("--seek", "N", "Go straight to that frame of --input; given again, to each in turn",
                  [&line](const std::string& word) { line.seeks.push_back(number_in<std::uint64_t>("--seek", word)); })
            ->take_all();
        if (is_free("--keep-saves"))
            add_flag("--keep-saves", line.keep_saves, "After --input has ended, always write saves to the save folder");
        add_flag("--check-determinism", line.check_determinism, "Play twice, with no window, and name what differs");
        if (is_free("--checksums"))
            add_file("--checksums", "FILE", line.checksums, "Write a checksum of each frame, with no window");
        if (is_free("--against"))
            add_file("--against", "FILE", line.against,
                     "Have --check-determinism also compare with another build's --checksums");
        add_file("--screenshot", "FILE.png", line.screenshot, "Write the last picture, also when headless");
        add_file("--dump", "FILE.json", line.dump, "Write the final state of the topmost scene");
        add_flag("--list-systems", line.list_systems, "Print the systems of each pass in order, with no window");
        add_flag("--profile", line.profile, "Print the time that each system took");
        add_file("--trace", "FILE.json", line.trace, "Write every call of a system as a trace that Perfetto opens");
        add_flag("--debug-draw", line.debug_draw, "Also draw what helps to debug, such as colliders");
        add_flag("--inspect", line.inspect, "Open the inspector, as F1 does");

        add_module_flags(line, is_free);

        group_ = "Every game's options";
        recorded_ = true;
        add_value("--without", "NAME", "Switch a system off; may be given again", [&line](const std::string& name) {
            line.without.push_back(name);
        })->take_all();
        const auto add_place = [&](const std::string& name, const char* kind, std::string& value, const char* help) {
            if (!is_free(name.c_str())) return;
            add_value(name, kind, help, [name, &value](const std::string& word) {
                if (word.empty()) throw Error(name + ": the name is empty");
                value = word;
            });
        };
        add_place("--map", "FILE", line.start.map, "Start in that map, or with FILE#LEVEL in a level of it");
        add_place("--spawn", "NAME", line.start.spawn, "Start on the map's object of that name");
        group_ = "";
        if (is_free(online_flag)) add_number(online_flag, line.online, "");
    }

    /// Where their module is missing, the help leaves them out.
    void add_module_flags(CommandLine& line, FunctionRef<bool(const char*)> is_free) {
        const auto add_text = [&](const char* name, const char* kind, std::string& value, const char* help) {
            if (is_free(name)) add_file(name, kind, value, help, "the value is empty");
        };
        if (linked_rollback() == nullptr) group_ = "";
        if (is_free("--check-rollback"))
            add_flag("--check-rollback", line.check_rollback,
                     "Play with wrong guesses and restores, and name what differs");

        group_ = linked_net() != nullptr ? "Online" : "";
        if (is_free("--host")) add_flag("--host", line.host, "Open a room for a match, and print its code");
        add_text("--join", "CODE", line.join, "Join the room with that code");
        add_text("--relay", "ADDRESS", line.relay, "The relay that has the room, as wss://HOST or HOST:PORT");
        add_text("--listen", "ADDRESS", line.listen, "With --host and no --relay: where the game's own relay listens");
        if (is_free("--players")) add_number("--players", line.players, "With --host: how many play, from 2 to 4");
        if (is_free("--spectate")) add_flag("--spectate", line.spectate, "With --join: only watch");
        if (is_free("--delay"))
            add_number("--delay", line.delay, "Steps by which your own input is late; by default 0");
    }

    void add_own(const Argument& argument) {
        recorded_ = true;
        group_ = "Options";
        std::visit(
            [&]<class T>(T* value) {
                if (value == nullptr) throw Error(argument.name + ": the Argument has no variable to fill");
                CLI::Option* option = add_own(argument, *value);
                if (argument.required) required_.emplace_back(argument.name, option);
            },
            argument.value);
    }

    /// False if it printed the help.
    bool parse(std::vector<std::string> words) {
        std::reverse(words.begin(), words.end());
        try {
            app_.parse(words);
        } catch (const CLI::CallForHelp&) {
            // Only for the help: to the parser none is required, since the input file may yet give it.
            for (const auto& [name, option] : required_) option->required();
            fmt::print("{}", app_.help());
            return false;
        } catch (const CLI::ParseError& error) {
            refuse_extras(); // A mistyped flag is the likelier cause.
            throw Error(fmt::format("{}; see {} --help", error.what(), app_.get_name()));
        }
        refuse_extras();
        return true;
    }

    /// Takes from the recording what the command line has not given, and leaves in it all that is in force.
    void join_flags(Recording& recording) {
        for (const auto& [name, values] : recording.flags) {
            try {
                if (!given_.contains(name)) take_recorded(name, values);
            } catch (const Error& error) {
                throw Error(fmt::format("{}: {}", recording.file, error.what()));
            }
        }
        recording.flags = given_;
        for (const auto& [name, option] : required_) {
            if (!given_.contains(name))
                throw Error(fmt::format("{} is required; see {} --help", name, app_.get_name()));
        }
    }

    void take_recorded(const std::string& name, const std::vector<std::string>& values) {
        const auto found = recordable_.find(name);
        if (found == recordable_.end()) throw Error(fmt::format("it has {}, which this game does not take", name));
        found->second(values);
    }

private:
    using Words = std::vector<std::string>;
    using TakeWord = std::function<void(const std::string&)>;

    /// Gives `take` so that it also notes its words, if this flag is one that recordings hold.
    std::function<void(const Words&)> noting(const std::string& name, std::function<void(const Words&)> take) {
        if (!recorded_) return take;
        return recordable_[name] = [this, name, take = std::move(take)](const Words& words) {
            take(words);
            given_[name] = words;
        };
    }

    CLI::Option* add_flag(const std::string& name, bool& value, const std::string& help) {
        flags_.push_back(name);
        const auto set = noting(name, [name, &value](const Words& words) {
            if (!words.empty()) throw Error(name + " takes no value");
            value = true;
        });
        return app_.add_flag_callback(name, [set] { set({}); }, help)->disable_flag_override()->group(group_);
    }

    CLI::Option* add_value(const std::string& name, const std::string& kind, const std::string& help, TakeWord take) {
        const bool is_flag = name.starts_with('-');
        if (is_flag) flags_.push_back(name);
        const auto take_each = noting(name, [name, take = std::move(take)](const Words& words) {
            if (words.empty()) throw Error(name + ": its value is missing");
            for (const std::string& word : words) {
                if (word.starts_with("--")) throw Error(fmt::format("{}: its value is missing before {}", name, word));
                take(word);
            }
        });
        const auto parsed = [take_each](const CLI::results_t& words) {
            take_each(words);
            return true;
        };
        CLI::Option* option = app_.add_option(name, parsed, help)->type_name(kind)->group(group_);
        return is_flag ? option->take_last() : option;
    }

    template <class Number> static Number number_in(const std::string& name, const std::string& word) {
        if (const auto number = parse_number<Number>(word)) return *number;
        const char* whole = std::is_signed_v<Number> ? "a whole number" : "a whole number from 0 up";
        throw Error(fmt::format("{}: \"{}\" is not {}", name, word, std::is_integral_v<Number> ? whole : "a number"));
    }

    template <class Number>
    void add_number(const std::string& name, std::optional<Number>& value, const std::string& help) {
        add_value(name, "N", help, [name, &value](const std::string& word) { value = number_in<Number>(name, word); });
    }

    void add_file(const std::string& name, const std::string& kind, std::string& path, const std::string& help,
                  const char* if_empty = "the file's name is empty") {
        add_value(name, kind, help, [name, &path, if_empty](const std::string& word) {
            if (word.empty()) throw Error(name + ": " + if_empty);
            path = word;
        });
    }

    /// `argument` must outlive the parser.
    CLI::Option* add_checked(const Argument& argument, std::string kind, TakeWord take) {
        if (!argument.choices.empty()) kind = fmt::format("{}", fmt::join(argument.choices, "|"));
        if (argument.choices.empty() && !argument.name.starts_with('-')) kind.clear();
        const auto checked = [&argument, take = std::move(take)](const std::string& word) {
            const auto& choices = argument.choices;
            if (!choices.empty() && std::find(choices.begin(), choices.end(), word) == choices.end()) {
                throw Error(fmt::format("{}: \"{}\" is not one of {}", argument.name, word, fmt::join(choices, ", ")));
            }
            take(word);
        };
        return add_value(argument.name, kind, argument.help, checked);
    }

    CLI::Option* add_own(const Argument& argument, bool& value) {
        return add_flag(argument.name, value, argument.help);
    }

    CLI::Option* add_own(const Argument& argument, std::string& value) {
        return add_checked(argument, "TEXT", [&value](const std::string& word) { value = word; });
    }

    CLI::Option* add_own(const Argument& argument, std::vector<std::string>& values) {
        const auto append = [&values, given = false](const std::string& word) mutable {
            if (!std::exchange(given, true)) values.clear();
            values.push_back(word);
        };
        CLI::Option* option = add_checked(argument, "TEXT", append)->take_all();
        return argument.name.starts_with('-') ? option : option->expected(1, -1)->allow_extra_args();
    }

    template <class Number> CLI::Option* add_own(const Argument& argument, Number& value) {
        return add_checked(argument, "N", [&argument, &value](const std::string& word) {
            value = number_in<Number>(argument.name, word);
        });
    }

    void refuse_extras() const {
        for (const std::string& word : app_.remaining()) {
            if (word == "--") continue;
            const bool is_flag = word.starts_with('-');
            const std::string hint = is_flag ? did_you_mean(word.substr(0, word.find('=')), flags_) : "";
            throw Error(fmt::format("{} \"{}\"{}", is_flag ? "no flag" : "one argument too many:", word,
                                    hint.empty() ? "; see " + app_.get_name() + " --help" : hint));
        }
    }

    CLI::App app_;
    std::string group_;
    std::vector<std::string> flags_{"--help"};
    bool recorded_ = false; ///< Whether recordings hold the flags that are added from now on.
    std::map<std::string, std::function<void(const Words&)>> recordable_;
    std::map<std::string, Words> given_;
    std::vector<std::pair<std::string, CLI::Option*>> required_;
};

} // namespace

std::optional<CommandLine> parse_command_line(int argc, char** argv, const AppOptions& options) {
    const std::string path = argc > 0 ? argv[0] : options.title;
    Parser parser(path.substr(path.find_last_of("/\\") + 1), options);
    CommandLine line;
    parser.add_common(line, options.arguments);
    for (const Argument& argument : options.arguments) {
        try {
            parser.add_own(argument);
        } catch (const CLI::ConstructionError& error) {
            throw Error(fmt::format("{}: a game cannot have this argument: {}", argument.name, error.what()));
        }
    }
    if (!parser.parse({argv + std::min(argc, 1), argv + argc})) return std::nullopt;
    if (!line.input.empty()) line.recording = Recording::parse(DiskFilesystem().read(line.input), line.input);
    parser.join_flags(line.recording);
    return line;
}

void take_own_flags(const AppOptions& options, const std::map<std::string, std::vector<std::string>>& flags) {
    Parser parser(options.title, options);
    for (const Argument& argument : options.arguments) {
        parser.add_own(argument);
        if (const auto found = flags.find(argument.name); found != flags.end())
            parser.take_recorded(argument.name, found->second);
    }
}

} // namespace septet::detail
