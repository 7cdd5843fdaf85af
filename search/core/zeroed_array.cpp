#include "search/core/zeroed_array.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

namespace ringside {
namespace {

/// Up to this size, writing zeros is quicker than giving pages back and faulting them in again.
constexpr std::size_t kSmallBytes = 4 * kMib;

void* map_zeros(void* address, std::size_t bytes) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (address != nullptr ? MAP_FIXED : 0);
  void* pages = mmap(address, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (pages == MAP_FAILED) {
    throw std::runtime_error("cannot get " + std::to_string(bytes / kMib) + " MiB of memory");
  }
#ifdef MADV_HUGEPAGE
  madvise(pages, bytes, MADV_HUGEPAGE);  // only a hint: tables are read at random
#endif
  return pages;
}

}  // namespace

ZeroedPages::ZeroedPages(std::size_t bytes) : data_(nullptr), bytes_(std::max<std::size_t>(bytes, 1)) {
  data_ = map_zeros(nullptr, bytes_);
}

ZeroedPages::~ZeroedPages() { munmap(data_, bytes_); }

void ZeroedPages::clear(std::size_t bytes) {
  if (bytes <= kSmallBytes) {
    std::memset(data_, 0, bytes);
  } else {
    map_zeros(data_, bytes);
  }
}

}  // namespace ringside
