#include "cavern.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "Cavern", .description = "Jump, climb and shoot down to the Heartstone."},
                       cavern::game());
}
