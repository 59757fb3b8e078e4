#include "shader_log.hpp"

#include <septet/engine/base/text.hpp>

#include <algorithm>

namespace septet::opengl {
namespace {

/// Removes the start of `text` for as long as it is made of `characters`, and gives it.
std::string_view take_run(std::string_view& text, std::string_view characters) {
    const std::string_view run = text.substr(0, std::min(text.find_first_not_of(characters), text.size()));
    text.remove_prefix(run.size());
    return run;
}

/// Removes `error:`, `error C1008:` or `preprocessor error:`.
void drop_severity(std::string_view& text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return;
    const std::string label = to_lower(text.substr(0, colon));
    if (label.starts_with("error") || label.ends_with("error")) text.remove_prefix(colon + 1);
    take_run(text, " ");
}

std::string_view first_error_line(std::string_view log) {
    const std::size_t word = to_lower(log).find("error");
    if (word != std::string::npos) log.remove_prefix(log.rfind('\n', word) + 1); // With no newline, npos + 1 is 0.
    take_run(log, " \r\n");
    return log.substr(0, log.find_first_of("\r\n"));
}

} // namespace

ShaderFault first_fault(std::string_view log) {
    constexpr std::string_view digits = "0123456789";
    std::string_view text = first_error_line(log);
    ShaderFault fault;
    drop_severity(text);
    if (std::string_view rest = text; !take_run(rest, digits).empty() && !take_run(rest, ":(").empty()) {
        fault.line = parse_number<int>(take_run(rest, digits));
        take_run(rest, "0123456789()");
        take_run(rest, ": ");
        drop_severity(rest);
        text = rest;
    }
    fault.cause = text.empty() ? "the driver gives no reason" : text;
    return fault;
}

} // namespace septet::opengl
