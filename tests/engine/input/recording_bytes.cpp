#include <support/test.hpp>

#include <septet/engine/input/recording.hpp>

namespace septet::test {

TEST_CASE("a recording keeps saves, flags and names that are not UTF-8, byte for byte") {
    const std::string binary("\x89PNG\0\xFF\xFE", 7);
    const Recording written{.saves = {{"caf\xE9", binary}, {"caf\xE8", "hex:00"}},
                            .changes = {{.name = "hex:41"}},
                            .frames = 1,
                            .flags = {{"MAP", {"\xE9t\xE9.tmx"}}}};
    const Recording read = Recording::parse(written.to_text(), "a.input");
    CHECK(read.saves == written.saves);
    CHECK(read.flags == written.flags);
    CHECK(read.changes.at(0).name == "hex:41");
    CHECK_THAT(error_of([] { Recording::parse("save a hex:0g", "a.input"); }), mentions("a.input:1: expected"));
}

} // namespace septet::test
