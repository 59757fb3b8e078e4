#include <support/eventually.hpp>

#include <chrono>
#include <thread>

namespace septet::test {

bool eventually(FunctionRef<bool()> condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

} // namespace septet::test
