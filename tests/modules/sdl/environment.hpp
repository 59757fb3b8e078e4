#pragma once

#include <support/process.hpp>

#include <SDL.h>

#include <cstdlib>

namespace septet::test {

/// Changes this process's environment until it goes.
class Environment {
public:
    using Variables = decltype(ProcessOptions::environment);

    explicit Environment(const Variables& variables) {
        for (const auto& entry : variables) {
            const char* old = std::getenv(entry.first.c_str());
            before_[entry.first] = old != nullptr ? std::optional<std::string>(old) : std::nullopt;
        }
        apply(variables);
    }
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;
    ~Environment() { apply(before_); }

private:
    static void apply(const Variables& variables) {
        for (const auto& [name, value] : variables) {
            // Through SDL, since sdl2-compat reads a copy of the environment. It cannot unset, so there it is empty.
            SDL_setenv(name.c_str(), value.value_or("").c_str(), 1);
            if (!value) unsetenv(name.c_str());
        }
    }

    Variables before_;
};

} // namespace septet::test
