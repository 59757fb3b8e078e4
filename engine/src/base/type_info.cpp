#include <septet/engine/base/type_info.hpp>

namespace septet::detail {

std::string_view TypeInfo::short_name() const {
    // The last "::" outside template arguments, which may have some of their own.
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i < name_.size(); ++i) {
        if (name_[i] == '<') ++depth;
        if (name_[i] == '>') --depth;
        if (name_[i] == ':' && depth == 0) start = i + 1;
    }
    return name_.substr(start);
}

std::uint32_t TypeInfo::claim_row() const {
    static std::atomic<std::uint32_t> rows = 0;
    std::uint32_t unclaimed = 0;
    if (row() == 0) row_.compare_exchange_strong(unclaimed, ++rows, std::memory_order_relaxed);
    return row();
}

} // namespace septet::detail
