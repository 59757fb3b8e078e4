#include <septet/runner.hpp>

int main(int argc, char** argv) {
    return septet::runner::run_own_assets(argc, argv);
}
