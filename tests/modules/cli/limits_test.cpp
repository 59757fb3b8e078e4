// Files that ask for too much are refused by name, in a process that has 1 GB.

#include <support/process.hpp>
#include <support/test.hpp>

#include <filesystem>

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SEPTET_RESERVES_TERABYTES
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SEPTET_RESERVES_TERABYTES
#endif

namespace septet::test {
namespace {

/// A sanitizer cannot start under a cap, so there the limits are tried without one.
std::string refusal_of(const TempFolder& folder, const std::string& file) {
    std::vector<std::string> command{built("septet"), "check", file};
#ifndef SEPTET_RESERVES_TERABYTES
    command.insert(command.begin(), {"prlimit", "--as=1073741824"});
#endif
    const Outcome outcome = run_program(command, {.folder = folder.path()});
    CHECK(outcome.status == 1);
    return outcome.err;
}

std::string times(std::size_t count, std::string text) {
    const std::size_t size = count * text.size();
    while (text.size() < size) text += text;
    text.resize(size);
    return text;
}

/// The pattern for each number below `count`, with that number for each `#`, and the one before for each `@`.
std::string numbered(int count, std::string_view pattern) {
    std::string text;
    for (int i = 1; i < count; ++i) {
        for (const char c : pattern)
            text += c == '#' ? std::to_string(i) : c == '@' ? std::to_string(i - 1) : std::string(1, c);
    }
    return text;
}

std::string small_map(const std::string& inside) {
    return R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)" + inside + "</map>";
}

TEST_CASE("a file past a limit is refused with its name and the limit") {
    const TempFolder folder;
    const auto refuses = [&](const std::string& file, const std::string& contents, const std::string& cause) {
        folder.write(file, contents);
        CHECK_THAT(refusal_of(folder, file), mentions(file + ":") && mentions(cause));
    };
    refuses("deep.json", times(100'000, "["), "more than 200 deep");
    refuses("deep.lisp", times(100'000, "("), "more than 128 deep");
    refuses("deep.tmx", small_map(times(100'000, "<group>") + times(100'000, "</group>")), "over 100 deep");
    refuses("long.json", "[" + times(1U << 25U, "0,") + "0]", "limit of 33554432 values");
    refuses("long.lisp", times(9U << 20U, "0 "), "limit of 16 MB");
    refuses("long.input", times(17U << 20U, "\n"), "limit of 16777216 lines");
    refuses("long.tmx", small_map(times(1U << 24U, "<a/>")), "limit of 16777216 tags");
    refuses("wide.tmx", small_map(R"(<layer width="60000" height="60000"><data/></layer>)"), "16777216 in a layer");
    refuses("attributes.tmx", small_map("<layer" + numbered(2000, R"( a#="")") + "/>"), "limit of 1000 attributes");
    refuses("properties.tmx", small_map("<properties>" + numbered(5000, R"(<property name="a#"/>)") + "</properties>"),
            "limit of 4096 properties");
    folder.write("a.tx", R"(<template><object name=")" + times(1U << 20U, "x") + R"("/></template>)");
    refuses("copies.tmx", small_map("<objectgroup>" + times(5000, R"(<object template="a.tx"/>)") + "</objectgroup>"),
            "limit of 256 MB");
    refuses("chain.json", R"({"prefabs": {"p0": {})" + numbered(200, R"(, "p#": {"base": "p@"})") + "}}",
            "more than 100 deep");
    refuses("family.json",
            R"({"prefabs": {"p0": {})" + numbered(60, R"(, "p#": {"children": [{"prefab": "p@"}, {"prefab": "p@"}]})") +
                "}}",
            "limit of 65536 children");
    refuses("paints.gltf", R"({"asset": {"version": "2.0"}, "materials": [)" + times(500'000, "{},") + "]}",
            "500000 materials; the limit is 65536");
    refuses("claim.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "accessors": [{"componentType": 5126, "count": 2000000000, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})",
            "4000000 vertices");
}

#ifndef SEPTET_RESERVES_TERABYTES
TEST_CASE("a file that is within the limits, but more than the memory holds, is named") {
    const TempFolder folder;
    const std::string file = GENERATE("a.json", "a.tmx", "a.input");
    std::filesystem::resize_file(folder.write(file, ""), max_file_bytes);
    CHECK(refusal_of(folder, file) == file + ": there is not enough memory to read it\n");
}
#endif

} // namespace
} // namespace septet::test
