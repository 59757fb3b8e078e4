#pragma once

#include <septet/engine/data/value.hpp>

namespace septet {

class Scene;

/// A scene's state as `--dump` writes it: `frame`, `singletons`, `session`, and `entities` in order of slot. An entity
/// has `id`, `name`, `prefab`, `position`, `parent`, its registered `components` by name, and a list of the `disabled`
/// components. Equal states give equal values. New entities that queries cannot see yet are included, and terminated
/// entities are not.
Value dump(const Scene& scene);

} // namespace septet
