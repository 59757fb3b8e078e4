// Part of each shipping game. It stands in for the definition in septet::app, so the linker leaves the tools out.

namespace septet::detail {

struct Tools;
const Tools* linked_tools();

const Tools* linked_tools() {
    return nullptr;
}

} // namespace septet::detail
