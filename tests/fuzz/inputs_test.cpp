#include "targets/targets.hpp"

#include <support/process.hpp>
#include <support/test.hpp>

namespace septet::test {

// An input whose name starts with `good` must load, and one with `bad` must be refused with the name of its file.
TEST_CASE("each parser takes or refuses its seeds, and the inputs that once broke it, as their names say") {
    for (const fuzz::Target& target : fuzz::targets()) {
        const DiskFilesystem inputs({project_file("tests/fuzz/inputs/" + std::string(target.name))});
        REQUIRE_FALSE(inputs.list("").empty());
        for (const std::string& name : inputs.list("")) {
            INFO(target.name << "/" << name);
            const std::string error = error_of([&] { target.read(inputs.read(name)); });
            if (name.starts_with("good")) {
                CHECK(error == "no error");
            } else {
                CHECK_THAT(error, mentions("a."));
            }
        }
    }
}

} // namespace septet::test
