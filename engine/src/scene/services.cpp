#include <septet/engine/scene/services.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/null.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/scene/profiler.hpp>
#include <septet/engine/scene/singletons.hpp>

#include <fmt/format.h>

#include <cmath>

namespace septet {

Services Services::completed() const {
    if (!(dt > 0 && std::isfinite(dt))) throw Error(fmt::format("Services: dt cannot be {} seconds", dt));
    Services all = *this;
    if (!all.files) all.files = std::make_shared<DiskFilesystem>();
    if (!all.saves) all.saves = std::make_shared<MemoryFilesystem>();
    if (!all.audio) all.audio = std::make_shared<NullAudio>();
    if (!all.window) all.window = std::make_shared<NullWindow>();
    if (!all.executor) all.executor = std::make_shared<SerialExecutor>();
    if (!all.input) all.input = std::make_shared<Input>();
    if (!all.assets) all.assets = std::make_shared<Assets>(all.files);
    if (!all.session) all.session = std::make_shared<Singletons>();
    if (!all.profiler) all.profiler = std::make_shared<Profiler>();
    if (!all.tool_link) all.tool_link = std::make_shared<detail::ToolLink>();
    if (!all.warn) all.warn = [](std::string_view message) { fmt::print(stderr, "warning: {}\n", message); };
    return all;
}

} // namespace septet
