#include "recorder.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/arena.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <unistd.h>

namespace septet::detail {
namespace {

constexpr std::size_t input_block_bytes = std::size_t{16} << 10U;
constexpr const char* cannot_read_back = "the recording cannot be read back from its temporary file";

std::string without_end_line(const Recording& recording) {
    std::string text = recording.to_text();
    text.resize(text.rfind('\n', text.size() - 2) + 1);
    return text;
}

std::string save_lines(const std::map<std::string, std::string>& saves) {
    return without_end_line({.saves = saves}).substr(without_end_line({}).size());
}

} // namespace

bool write_whole(int descriptor, std::string_view bytes) noexcept {
    while (!bytes.empty()) {
        const ssize_t written =
            ::write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), input_block_bytes)));
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

Recorder::Recorder(const Recording& start)
    : header_(without_end_line({.seed = start.seed, .flags = start.flags})), all_saves_(save_lines(start.saves)) {}

void Recorder::add(const InputChange& change) {
    using Kind = InputChange::Kind;
    has_input_ =
        has_input_ || (change.kind != Kind::pointer && change.kind != Kind::window && change.kind != Kind::fill_window);
    const std::size_t blocks = latest_input_.size() / input_block_bytes;
    const auto outside = ArenaScope::outside();
    const std::string line = change.to_text();
    latest_input_ += line;
    future_.resize(future_.size() - std::min(line.size(), future_.size()));
    if (latest_input_.size() / input_block_bytes == blocks) return;

    // With no temporary folder or a full one, the input stays in memory, and the next block tries again.
    if (!earlier_input_) earlier_input_.reset(std::tmpfile());
    if (!earlier_input_) return;
    descriptor_ = ::fileno(earlier_input_.get());
    if (::lseek(descriptor_, static_cast<off_t>(earlier_bytes_), SEEK_SET) < 0 ||
        !write_whole(descriptor_, latest_input_))
        return;
    earlier_bytes_ += latest_input_.size();
    latest_input_.clear();
}

std::string Recorder::input_from(std::size_t byte) const {
    if (byte >= earlier_bytes_) return latest_input_.substr(byte - earlier_bytes_);
    std::string lines;
    const auto append = [&lines](std::string_view piece) {
        lines += piece;
        return true;
    };
    if (!write_earlier_input(byte, append)) throw Error(cannot_read_back);
    return lines + latest_input_;
}

void Recorder::go_to(std::size_t bytes) {
    if (bytes >= input_bytes()) {
        const std::size_t count = std::min(bytes - input_bytes(), future_.size());
        latest_input_.append(future_.rbegin(), future_.rbegin() + static_cast<std::ptrdiff_t>(count));
        future_.resize(future_.size() - count);
        return;
    }
    const std::string cut = input_from(bytes);
    future_.append(cut.rbegin(), cut.rend());
    earlier_bytes_ = std::min(earlier_bytes_, bytes);
    latest_input_.resize(bytes - earlier_bytes_);
}

void Recorder::replace_input(std::string lines) {
    earlier_bytes_ = 0;
    latest_input_ = std::move(lines);
    forget_future();
}

void Recorder::add_used_save(const std::string& name, const std::string& bytes) {
    used_saves_ += save_lines({{name, bytes}});
}

bool Recorder::write(Saves saves, FunctionRef<bool(std::string_view)> sink) const {
    if (!sink(header_) || !sink(edited ? "edited\n" : "") || !sink(saves == Saves::all ? all_saves_ : used_saves_))
        return false;
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), frames.load()).ptr;
    return write_earlier_input(0, sink) && sink(latest_input_) && sink({digits.data(), end}) && sink(" end\n");
}

bool Recorder::write_earlier_input(std::size_t from, FunctionRef<bool(std::string_view)> sink) const {
    std::array<char, input_block_bytes> block{};
    if (earlier_bytes_ > from && ::lseek(descriptor_, static_cast<off_t>(from), SEEK_SET) < 0) return false;
    for (std::size_t at = from; at < earlier_bytes_;) {
        const ssize_t count =
            ::read(descriptor_, block.data(), static_cast<unsigned>(std::min(block.size(), earlier_bytes_ - at)));
        if (count <= 0 || !sink({block.data(), static_cast<std::size_t>(count)})) return false;
        at += static_cast<std::size_t>(count);
    }
    return true;
}

std::string Recorder::text() const {
    std::string text;
    text.reserve(header_.size() + all_saves_.size() + earlier_bytes_ + 2 * input_block_bytes);
    const auto append = [&text](std::string_view piece) {
        text += piece;
        return true;
    };
    if (!write(Saves::all, append)) throw Error(cannot_read_back);
    return text;
}

} // namespace septet::detail
