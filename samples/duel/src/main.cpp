#include "duel.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv,
                       {.title = "Duel", .description = "Take the sky shrine back from the Bone King, turn by turn."},
                       duel::title_screen);
}
