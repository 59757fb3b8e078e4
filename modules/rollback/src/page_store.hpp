#pragma once

#include "heap.hpp"

namespace septet::rollback {

/// Copies of an arena's pages, which its images share.
class PageStore {
public:
    struct Copy;

    PageStore() = default;
    PageStore(const PageStore&) = delete;
    PageStore& operator=(const PageStore&) = delete;
    ~PageStore();

    /// A share of `earlier` if the page still has those bytes, or else a new copy. `earlier` may be null.
    Copy* save(const std::byte* page, Copy* earlier);
    static void restore(const Copy& copy, std::byte* page);
    static const std::byte* bytes_of(const Copy& copy);
    void release(Copy* copy);

    std::size_t bytes() const { return used_ * page_bytes; }

private:
    std::vector<Copy*> spare_;
    std::size_t used_ = 0;
};

} // namespace septet::rollback
