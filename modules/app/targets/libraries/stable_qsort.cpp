// Recast sorts things that tie. glibc's qsort keeps those in order, and other C libraries' do not, so this replaces
// theirs.

#include <algorithm>
#include <cstddef>
#include <vector>

extern "C" void qsort(void* items, std::size_t count, std::size_t size, int (*compare)(const void*, const void*)) {
    char* place = static_cast<char*>(items);
    const std::vector<char> copy(place, place + count * size);
    std::vector<const char*> order(count);
    for (std::size_t i = 0; i < count; ++i) order[i] = &copy[i * size];
    std::stable_sort(order.begin(), order.end(), [compare](const char* a, const char* b) { return compare(a, b) < 0; });
    for (const char* item : order) place = std::copy_n(item, size, place);
}
