// The way in for libFuzzer: `fuzzer --target=NAME`. libFuzzer itself ignores flags with two dashes.

#include "targets.hpp"

#include <septet/engine/base/error.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

const septet::fuzz::Target* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (const std::string_view argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
        for (const septet::fuzz::Target& target : septet::fuzz::targets()) {
            if (argument == "--target=" + std::string(target.name)) chosen = &target;
        }
    }
    if (chosen != nullptr) return 0;
    std::fputs("give --target=NAME, with the name of a folder in tests/fuzz/inputs\n", stderr);
    std::exit(1);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen->read({reinterpret_cast<const char*>(data), size});
    } catch (const septet::Error&) { // NOLINT(bugprone-empty-catch): refusing bad input is right
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
