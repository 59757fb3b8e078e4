#include "tumble.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv,
                       {.title = "Tumble", .description = "Cross four islands to the star, and knock things over."},
                       tumble::show_title);
}
