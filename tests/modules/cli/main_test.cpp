#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {

TEST_CASE("septet --help lists commands that each have help of their own") {
    const Outcome help = run_program({built("septet"), "--help"});
    CHECK(help.status == 0);
    CHECK_THAT(help.out, mentions("Usage: septet COMMAND"));
    for (std::size_t at = help.out.find("\n  "); at != std::string::npos; at = help.out.find("\n  ", at + 1)) {
        const std::string command = help.out.substr(at + 3, help.out.find(' ', at + 3) - (at + 3));
        const Outcome own = run_program({built("septet"), command, "--help"});
        CHECK(own.status == 0);
        CHECK_THAT(own.out, mentions("septet " + command));
    }
}

TEST_CASE("septet with no command, or an unknown one, fails and says what to do") {
    const Outcome none = run_program({built("septet")});
    CHECK(none.status == 1);
    CHECK_THAT(none.err, mentions("Usage"));
    const Outcome unknown = run_program({built("septet"), "frobnicate"});
    CHECK(unknown.status == 1);
    CHECK(unknown.err == "septet: no command \"frobnicate\"; see septet --help\n");
}

TEST_CASE("septet --version gives three numbers") {
    CHECK_THAT(run_program({built("septet"), "--version"}).out, Catch::Matchers::Matches(R"(septet \d+\.\d+\.\d+\n)"));
}

} // namespace septet::test
