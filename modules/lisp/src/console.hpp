#pragma once

namespace septet {
class Scene;
}

namespace septet::lisp {

/// Gives tools such as the inspector a prompt for the scene's scripts.
void offer_console(Scene& scene);

} // namespace septet::lisp
