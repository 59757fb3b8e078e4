#include <engine/parts.hpp>

#include <support/process.hpp>

#include <clocale>
#include <cstdio>

#include <septet/engine/input/recording.hpp>

namespace septet::test {
namespace {

#ifdef __linux__ // for localedef
TEST_CASE("under a German locale, 1.5 is read and written as 1.5") {
    const TempFolder folder;
    REQUIRE(run_program({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"}).status == 0);
    setenv("LOCPATH", folder.path().c_str(), 1);
    const bool switched = std::setlocale(LC_NUMERIC, "de_DE") != nullptr;
    unsetenv("LOCPATH");
    const std::string local = std::to_string(1.5);
    const std::string written = to_json(json("[1.5]"));
    const std::string replayed = Recording::parse("0 axis move 1.5 0", "").to_text();
    const std::optional<float> parsed = parse_number<float>("1.5");
    std::setlocale(LC_NUMERIC, "C");

    REQUIRE(switched);
    CHECK(local == "1,500000");
    CHECK(written == "[1.5]\n");
    CHECK_THAT(replayed, mentions("move 1.5 0"));
    CHECK(parsed == 1.5F);
}
#endif

} // namespace
} // namespace septet::test
