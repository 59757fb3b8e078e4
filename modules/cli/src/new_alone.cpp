// `septet new` as a program of its own, for `./dev new`.

#include "commands.hpp"

#include <cstdio>
#include <exception>

int main(int argc, char** argv) {
    try {
        return septet::cli::new_project(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
