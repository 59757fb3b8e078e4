#include <support/test.hpp>

namespace septet::test {

std::string error_of(FunctionRef<void()> action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

void step(Scene& scene, int frames) {
    for (int i = 0; i < frames; ++i) scene.step();
}

Services with_files(const std::map<std::string, std::string>& files) {
    auto memory = std::make_shared<MemoryFilesystem>();
    for (const auto& [path, bytes] : files) memory->write(path, bytes);
    return {.files = memory};
}

} // namespace septet::test
