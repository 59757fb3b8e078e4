#include <engine/parts.hpp>

#include <support/temp_folder.hpp>

#include <cerrno>
#include <unistd.h>

namespace {

/// The call that fails is the one at which this reaches zero.
int calls_until_failure = -1;
const char* failed_call = "";

bool fails(const char* name) {
    if (calls_until_failure < 0) return false;
    if (calls_until_failure-- > 0) return false;
    failed_call = name;
    errno = ENOSPC;
    return true;
}

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names that the linker wraps with
extern "C" {
ssize_t __real_write(int file, const void* bytes, size_t count);
int __real_fsync(int file);
int __real_close(int file);
int __real_rename(const char* from, const char* to);

ssize_t __wrap_write(int file, const void* bytes, size_t count) {
    constexpr size_t most = 50; // as a full disk takes only a part
    return fails("write") ? -1 : __real_write(file, bytes, std::min(count, most));
}
int __wrap_fsync(int file) {
    return fails("fsync") ? -1 : __real_fsync(file);
}
int __wrap_close(int file) {
    const int result = __real_close(file);
    return fails("close") ? -1 : result;
}
int __wrap_rename(const char* from, const char* to) {
    return fails("rename") ? -1 : __real_rename(from, to);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace septet::test {
namespace {

TEST_CASE("a failure at any write, flush, close or rename is reported and leaves the previous save loadable") {
    Log reported;
    for (int call = 0;; ++call) {
        const TempFolder folder;
        Scene scene({.saves = std::make_shared<DiskFilesystem>(std::vector{folder.path()}),
                     .warn = [](std::string_view text) { FAIL(text); }});
        scene.session<Flags>().set("day", 1);
        save_game(scene, "a");

        scene.session<Flags>().set("day", 2);
        calls_until_failure = call;
        const std::string message = error_of([&] { save_game(scene, "a"); });
        if (std::exchange(calls_until_failure, -1) >= 0) break; // there are no more calls

        // Closing a file that was only read, and flushing the folder, cannot harm a save.
        const bool failed = message != "no error";
        if (failed) reported.emplace_back(failed_call);
        CAPTURE(call, failed_call, message);
        CHECK((!failed || message.ends_with(".json: cannot be written: No space left on device")));
        REQUIRE(load_game(scene, "a"));
        CHECK(scene.session<Flags>().get("day") == (failed ? 1 : 2));
        CHECK(scene.services().saves->list("").size() <= 2);
    }
    for (const char* name : {"write", "fsync", "close", "rename"}) {
        CAPTURE(name);
        CHECK(std::count(reported.begin(), reported.end(), name) >= 2); // for the backup and for the save
    }
}

} // namespace
} // namespace septet::test
