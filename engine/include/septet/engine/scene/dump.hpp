#pragma once

#include <septet/engine/data/value.hpp>

namespace septet {

class Scene;

/// A scene's state as `--dump` writes it: `frame`, `singletons`, `session`, and `entities` in order of slot, each with
/// `id`, `name`, `prefab`, `position`, `parent`, its registered `components` by name, and which of them are `disabled`.
/// Equal states give equal values. Entities that wait for admission are included, and terminated ones are not.
Value dump(const Scene& scene);

} // namespace septet
