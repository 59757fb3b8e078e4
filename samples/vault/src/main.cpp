#include "vault.hpp"

#include <septet/app.hpp>

int main(int argc, char** argv) {
    return septet::run(argc, argv, {.title = "Vault", .description = "Steal the crown, by torchlight."}, vault::game());
}
