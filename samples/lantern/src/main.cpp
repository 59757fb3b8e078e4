#include "lantern.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv,
                       {.title = "Lantern", .description = "Bring back the flame that the Moth has stolen."},
                       lantern::title_screen);
}
